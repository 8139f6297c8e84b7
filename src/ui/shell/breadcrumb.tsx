import { useLayoutEffect, useRef } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { sectionAt, SECTIONS } from '../../domain/shared/sections';
import { lengthOf } from '../../domain/shared/text';
import { useDocumentTitle } from '../kit/hooks/use-title';
import styles from './breadcrumb.module.css';

const SHRINKS_PAST = 20;

/** Main > section > sub-title. The last part is the page's heading. */
export function Breadcrumb({ subtitle }: { subtitle: string | null }) {
  const { pathname } = useLocation();
  const id = sectionAt(pathname);
  const section = id && SECTIONS[id];
  const title = subtitle ?? section?.title ?? 'Now playing';
  useDocumentTitle(title);

  const heading = useRef<HTMLHeadingElement>(null);
  const shownPath = useRef(pathname);
  useLayoutEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <nav aria-label="Breadcrumb" className={styles.breadcrumb}>
      <ol className={styles.crumbs}>
        <li>
          <Link to={pathTo('home')}>Main</Link>
        </li>
        {subtitle !== null && section?.path && (
          <li>
            <Link to={section.path}>{section.title}</Link>
          </li>
        )}
        <li aria-current="page">
          <h1
            ref={heading}
            tabIndex={-1}
            dir="auto"
            title={title}
            data-long={lengthOf(title) > SHRINKS_PAST}
          >
            {title}
          </h1>
        </li>
      </ol>
    </nav>
  );
}
