import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { SectionId } from '../../domain/sections';
import { isItOnly, type User } from '../../domain/user';
import { PageViews } from '../../services/page-views';
import { ErrorBoundary } from '../kit/error-boundary';
import { useService } from '../kit/services';
import { ToastRegion } from '../kit/toast-region';
import { useStream } from '../kit/use-stream';
import { SubtitleContext } from '../kit/use-title';
import { CommentDialogHost } from '../votes/comment-dialog';
import { Breadcrumb } from './breadcrumb';
import { Dock } from './dock';
import styles from './shell.module.css';
import { Sidebar } from './sidebar';

interface ShellProps {
  /** Null while the user is loading. */
  user: User | null;
  hidden: SectionId[];
  children: ReactNode;
}

export function Shell({ user, hidden, children }: ShellProps) {
  const { pathname } = useLocation();
  const pageViews = useService(PageViews);
  const Docked = useStream(useService(Dock).view$);
  const [subtitle, setSubtitle] = useState<string | null>(null);
  const main = useRef<HTMLElement>(null);
  const isSeen = user !== null && !(pathname === '/' && isItOnly(user));
  useEffect(() => void (isSeen && pageViews.record(pathname)), [pageViews, pathname, isSeen]);

  return (
    <div className={styles.shell}>
      <a
        href="#content"
        className={styles.skipLink}
        onClick={(event) => {
          event.preventDefault();
          main.current?.focus();
        }}
      >
        Go to content
      </a>
      <header className={styles.header}>
        <Sidebar user={user} hidden={hidden} />
        <Breadcrumb subtitle={subtitle} />
      </header>
      <main id="content" ref={main} tabIndex={-1} className={styles.main}>
        <ErrorBoundary resetKey={pathname}>
          <SubtitleContext value={setSubtitle}>{children}</SubtitleContext>
        </ErrorBoundary>
      </main>
      <div className={styles.dock}>{Docked && <Docked />}</div>
      <CommentDialogHost />
      <ToastRegion />
    </div>
  );
}
