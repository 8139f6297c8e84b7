import { useState } from 'react';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/dialog/dialog';
import { DayChoices } from './day-choices';

export function CopyDay({
  day,
  onCopy,
  onClose,
}: {
  day: number;
  onCopy: (to: number[]) => void;
  onClose: () => void;
}) {
  const [days, setDays] = useState<number[]>([]);
  function copy() {
    onCopy(days);
    onClose();
  }
  return (
    <Dialog title={`Copy ${DAY_NAMES[day - 1]}`} onClose={onClose}>
      <DayChoices legend="Replace the blocks on" days={days} except={day} onChange={setDays} />
      <Button variant="primary" disabled={!days.length} onClick={copy}>
        Copy
      </Button>
    </Dialog>
  );
}
