import { Download } from 'lucide-react';
import { Button } from '../kit/controls/button';
import { saveCsv } from '../kit/media/save-file';
import styles from './history.module.css';

interface Props {
  /** Without `.csv`. */
  name: string;
  /** What it holds, for a page that has several. */
  of?: string;
  disabled?: boolean;
  write: () => string;
}

/** For a table that has been read whole. */
export const ExportButton = ({ name, of, disabled, write }: Props) => (
  <Button
    icon={Download}
    className={styles.screenOnly}
    aria-label={of && `Export CSV of ${of}`}
    disabled={disabled}
    onClick={() => saveCsv(write(), `${name}.csv`)}
  >
    Export CSV
  </Button>
);
