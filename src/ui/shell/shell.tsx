import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { isItOnly, type User } from '../../domain/account/user';
import { pathTo } from '../../domain/shared/paths';
import type { SectionId } from '../../domain/shared/sections';
import { PageViews } from '../../services/shared/page-views';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { SubtitleContext } from '../kit/hooks/use-title';
import { ErrorBoundary } from '../kit/states/error-boundary';
import { ToastRegion } from '../kit/states/toast-region';
import { CommentDialogHost } from '../votes/comment-dialog-host';
import { Breadcrumb } from './breadcrumb';
import { Dock } from './dock';
import styles from './shell.module.css';
import { Shortcuts } from './shortcuts';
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
  const isSeen = user !== null && !(pathname === pathTo('home') && isItOnly(user));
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
      <Shortcuts />
      <CommentDialogHost />
      <ToastRegion />
    </div>
  );
}
