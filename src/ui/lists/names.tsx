import { useState } from 'react';
import { formatNumber } from '../../domain/shared/text';
import styles from './lists.module.css';

/** One block of text, and only while it is open: there may be 20,000. */
export function Names({ title, names }: { title: string; names: string[] }) {
  const [isOpen, setIsOpen] = useState(true);
  return (
    names.length > 0 && (
      <details
        open={isOpen}
        className={styles.names}
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary>{`${title} (${formatNumber(names.length)})`}</summary>
        {isOpen && (
          <p role="group" aria-label={title} tabIndex={0}>
            {names.join('\n')}
          </p>
        )}
      </details>
    )
  );
}
