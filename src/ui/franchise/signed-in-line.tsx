import type { ReactNode } from 'react';
import { ownText } from '../kit/controls/own-text';
import styles from './portal.module.css';

interface Props {
  lead: string;
  /** Absent until the user has loaded. */
  email: string | null | undefined;
  /** The way out. */
  children: ReactNode;
}

export const SignedInLine = ({ lead, email, children }: Props) => (
  <div className={styles.signedIn}>
    <p>
      {email && (
        <>
          <span>{lead}</span> <strong>{email}</strong>
        </>
      )}
    </p>
    {ownText(children)}
  </div>
);
