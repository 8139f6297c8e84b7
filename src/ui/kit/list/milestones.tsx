import { Card, Muted } from '../controls/layout';
import styles from './milestones.module.css';

/** What follows a sign-up, in order. */
export const Milestones = ({
  items,
}: {
  items: readonly (readonly [title: string, text: string])[];
}) => (
  <Card aria-label="What happens next">
    <h2>What happens next</h2>
    <ol role="list" className={styles.milestones}>
      {items.map(([title, text]) => (
        <li key={title}>
          <strong>{title}</strong>
          <Muted>{text}</Muted>
        </li>
      ))}
    </ol>
  </Card>
);
