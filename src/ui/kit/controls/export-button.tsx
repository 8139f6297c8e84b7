import { Download } from 'lucide-react';
import { saveCsv } from '../media/save-file';
import { Button } from './button';

interface Props {
  /** Without `.csv`. */
  name: string;
  /** What it holds, for a page that has several. */
  of?: string;
  disabled?: boolean;
  className?: string;
  write: () => string;
}

/** For a table that has been read whole. */
export const ExportButton = ({ name, of, write, ...button }: Props) => (
  <Button
    {...button}
    icon={Download}
    aria-label={of && `Export CSV of ${of}`}
    onClick={() => saveCsv(write(), `${name}.csv`)}
  >
    Export CSV
  </Button>
);
