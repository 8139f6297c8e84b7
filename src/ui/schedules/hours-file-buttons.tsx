import { Upload } from 'lucide-react';
import { useState } from 'react';
import { hoursCsv } from '../../domain/schedules/hours-file/export';
import { Button } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { useService } from '../kit/hooks/services';
import { HoursImportSlot, type HoursFileProps, type HoursImportProps } from './hours-import-slot';

/** Export and Import, for a `Row`. The page's feature needs `hoursFile`. */
export function HoursFileButtons(props: HoursFileProps) {
  const [isOpen, setIsOpen] = useState(false);
  const { players, table } = props;
  return (
    <>
      <ExportButton name="store-hours" write={() => hoursCsv(players, table)} />
      <Button icon={Upload} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        Import
      </Button>
      {isOpen && <ImportDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ImportDialog(props: HoursImportProps) {
  const { View } = useService(HoursImportSlot);
  return <View {...props} />;
}
