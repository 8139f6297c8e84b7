import { Muted } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { ShortcutList, WHEN_SHORTCUTS_WORK } from '../settings/shortcut-list';

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <Muted>{WHEN_SHORTCUTS_WORK}</Muted>
      <ShortcutList />
    </Dialog>
  );
}
