import { Fragment } from 'react';
import { Preferences } from '../../services/shared/preferences';
import { Choice } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './shortcuts-dialog.module.css';

const SHORTCUTS = [
  ['/', 'Search players'],
  ['+', 'Volume up'],
  ['-', 'Volume down'],
  ['M', 'Mute or unmute'],
  ['N', 'Skip to the next track'],
  ['?', 'Show this list'],
];

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const preferences = useService(Preferences);
  const isOn = useStream(preferences.usesShortcuts$);
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className={styles.keys}>
        {SHORTCUTS.map(([key, action]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </Fragment>
        ))}
      </dl>
      <Muted>Each works on the page that has its control, and never while you are typing.</Muted>
      <Choice
        type="checkbox"
        label="Use keyboard shortcuts"
        checked={isOn}
        onChange={({ target }) => preferences.setUsesShortcuts(target.checked)}
      />
    </Dialog>
  );
}
