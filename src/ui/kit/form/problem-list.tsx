import { counted } from '../../../domain/shared/text';
import { Notice } from '../states/notice';
import styles from './form-view.module.css';

interface Props {
  problems: Partial<Record<string, string>>;
  goTo: (field: string) => void;
}

/** Every problem at the top of the page, each leading to its field. */
export function ProblemList({ problems, goTo }: Props) {
  const shown = Object.entries(problems);
  if (!shown.length) return null;
  return (
    <Notice
      data-problems
      tabIndex={-1}
      tone="error"
      aria-atomic="false"
      title={`Please check ${counted(shown.length, 'field')}`}
    >
      <ul className={styles.problems}>
        {shown.map(([field, message]) => (
          <li key={field}>
            <button type="button" onClick={() => goTo(field)}>
              {message}
            </button>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
