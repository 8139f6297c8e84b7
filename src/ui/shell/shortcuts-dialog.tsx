import { Fragment } from 'react';
import { Preferences } from '../../services/preferences';
import { Dialog } from '../kit/dialog';
import { Choice } from '../kit/field';
import { Muted } from '../kit/layout';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';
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
