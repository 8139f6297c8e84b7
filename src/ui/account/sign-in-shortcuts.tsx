import { Config, type SignInShortcut } from '../../domain/shared/config';
import { useService } from '../kit/hooks/services';
import styles from './sign-in-shortcuts.module.css';

interface Props {
  portal: SignInShortcut['portal'];
  onChoose: (shortcut: SignInShortcut) => void;
}

/** One-click accounts, where the configuration lists any. */
export function SignInShortcuts({ portal, onChoose }: Props) {
  const shortcuts = useService(Config).signInShortcuts.filter(
    (shortcut) => shortcut.portal === portal,
  );
  if (!shortcuts.length) return null;
  return (
    <section aria-label="Sample accounts" className={styles.shortcuts}>
      <h2>Or try a sample account</h2>
      <ul className={styles.list}>
        {shortcuts.map((shortcut) => (
          <li key={shortcut.label}>
            <button type="button" onClick={() => onChoose(shortcut)}>
              <strong>{shortcut.label}</strong> <span>{shortcut.description}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
