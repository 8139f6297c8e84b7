import type { ReactNode } from 'react';
import { Stack } from '../controls/layout';
import styles from './list.module.css';

/** A page of text or fields, no wider than is comfortable to read. */
export const Column = ({ children }: { children: ReactNode }) => (
  <Stack className={styles.column}>{children}</Stack>
);

export const Facts = ({ facts }: { facts: (readonly [label: string, text: string])[] }) => (
  <dl className={styles.facts}>
    {facts
      .filter(([, text]) => text)
      .map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
  </dl>
);
