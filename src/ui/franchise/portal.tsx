import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { Logo } from '../kit/controls/brand';
import { useService } from '../kit/hooks/services';
import { ErrorBoundary } from '../kit/states/error-boundary';
import { ToastRegion } from '../kit/states/toast-region';
import styles from './portal.module.css';
import { useHelpEmail } from './use-help-email';

function Footer() {
  const { termsUrl, activationFormUrl } = useService(Config).franchise;
  const helpEmail = useHelpEmail();
  return (
    <footer className={styles.footer}>
      {termsUrl && (
        <a href={termsUrl} target="_blank" rel="noreferrer">
          Service terms (PDF)
        </a>
      )}
      {helpEmail && <a href={`mailto:${helpEmail}`}>Email for help</a>}
      {activationFormUrl && (
        <a href={activationFormUrl} download target="_blank" rel="noreferrer">
          Download the activation form (PDF)
        </a>
      )}
    </footer>
  );
}

/** The frame of every page of the franchise portal. */
export function Portal({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useLayoutEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className={styles.portal}>
      <header className={styles.header}>
        <Link to={pathTo('splash')}>
          <Logo />
        </Link>
        <span>Franchise portal</span>
      </header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        {/* Every route change sets the view anew. */}
        <ErrorBoundary key={pathname}>{children}</ErrorBoundary>
      </main>
      <Footer />
      <ToastRegion />
    </div>
  );
}
