import { Dialog } from '../kit/dialog/dialog';
import { LinkGate } from './link-gate';

export default function GateDialog({
  title,
  onPassed,
  onClose,
}: {
  title: string;
  onPassed: () => void;
  onClose: () => void;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      <LinkGate onPassed={onPassed}>{null}</LinkGate>
    </Dialog>
  );
}
