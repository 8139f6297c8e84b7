import { Preferences } from '../../services/shared/preferences';
import { Choice } from '../kit/controls/field';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './shortcut-list.module.css';

export const WHEN_SHORTCUTS_WORK =
  'Each key works on the page that has its control, and never while you are typing.';

const SHORTCUTS = [
  ['+', 'Volume up'],
  ['-', 'Volume down'],
  ['M', 'Mute or unmute'],
  ['N', 'Skip to the next track'],
  ['/', 'Search players'],
  ['?', 'Show these shortcuts'],
];

/** The keys, and the way to turn them off. */
export function ShortcutList() {
  const preferences = useService(Preferences);
  const isOn = useStream(preferences.usesShortcuts$);
  return (
    <>
      <dl className={styles.keys}>
        {SHORTCUTS.map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Choice
        type="checkbox"
        label="Use keyboard shortcuts"
        checked={isOn}
        onChange={({ target }) => preferences.setUsesShortcuts(target.checked)}
      />
    </>
  );
}
