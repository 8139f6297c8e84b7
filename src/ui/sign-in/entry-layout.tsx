import { useState, type ReactNode } from 'react';
import { causeOf, isUsersInput, type Failure } from '../../domain/failure';
import { FooterLinks, Logo } from '../kit/brand';
import { Notice } from '../kit/notice';
import { useDocumentTitle } from '../kit/use-title';
import styles from './entry-layout.module.css';

const BACKGROUND_COUNT = 5;

/** The frame of every screen that comes before the workspace. */
export function EntryLayout({
  title,
  heading,
  children,
}: {
  title: string;
  heading: string;
  children: ReactNode;
}) {
  const [background] = useState(() => 1 + Math.floor(Math.random() * BACKGROUND_COUNT));
  useDocumentTitle(title);
  return (
    <main className={styles.entry}>
      <div className={styles.art} data-background={background}>
        <p>The right music, in every room.</p>
      </div>
      <div className={styles.panel}>
        <Logo />
        <h1>{heading}</h1>
        {children}
        <FooterLinks />
      </div>
    </main>
  );
}

/** The fixed message, which blames the input, and so follows any other cause. */
export function EntryFailure({ message, failure }: { message: string; failure: Failure | null }) {
  if (!failure) return null;
  if (isUsersInput(failure)) return <Notice tone="error" title={message} />;
  return (
    <Notice tone="error" title={causeOf(failure)}>
      <p>{message}</p>
    </Notice>
  );
}
