import { useState, type ReactNode } from 'react';
import { FooterLinks, Logo } from '../kit/controls/brand';
import { ownText } from '../kit/controls/own-text';
import { useDocumentTitle } from '../kit/hooks/use-title';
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
        {ownText(children)}
        <FooterLinks />
      </div>
    </main>
  );
}
