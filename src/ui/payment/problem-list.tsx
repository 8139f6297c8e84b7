import { useEffect, useRef } from 'react';
import { counted } from '../../domain/text';
import { Notice } from '../kit/notice';
import styles from './form.module.css';
import type { Problems } from './use-problems';

/** Every problem at the top of the page, each leading to its field. */
export function ProblemList({ problems: { shown, attempts, goTo } }: { problems: Problems }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!list.current) return;
    list.current.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [attempts]);

  if (!shown.length) return null;
  return (
    <Notice
      ref={list}
      tabIndex={-1}
      tone="error"
      aria-atomic="false"
      title={`Please check ${counted(shown.length, 'field')}`}
    >
      <ul className={styles.problems}>
        {shown.map(({ field, message }) => (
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
