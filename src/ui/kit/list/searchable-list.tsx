import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { matcherFor, searchable } from '../../../domain/shared/search';
import { counted, formatNumber, plural } from '../../../domain/shared/text';
import { Button } from '../controls/button';
import { SearchField } from '../controls/field';
import { Card, Muted, Stack } from '../controls/layout';
import { ownText } from '../controls/own-text';
import { useQuery } from '../hooks/use-query';
import { EmptyState } from '../states/states';
import styles from './list.module.css';

const PAGE_SIZE = 48;

interface Props<T> {
  items: T[];
  noun: string;
  /** Must be the same function at every render. */
  textsOf: (item: T) => string[];
  /** `found` is all that match, of which `shown` is this page. */
  children: (shown: T[], found: T[]) => ReactNode;
}

/** Searches every item, and draws one page of them however many there are. */
export function SearchableList<T>({ items, noun, textsOf, children }: Props<T>) {
  const [{ q = '', page: asked }, setQuery] = useQuery();
  const count = useRef<HTMLParagraphElement>(null);
  const texts = useMemo(() => items.map((item) => searchable(...textsOf(item))), [items, textsOf]);
  const matches = matcherFor(q);
  const found = items.filter((_, index) => matches(texts[index] ?? ''));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(Math.max(1, parseInt(asked ?? '') || 1), pages);

  function turnTo(next: number) {
    setQuery({ q, page: next > 1 ? String(next) : '' });
    count.current?.focus();
  }

  return (
    <Stack>
      <div className={styles.toolbar}>
        <SearchField
          label={`Search ${plural(noun)}`}
          value={q}
          onChange={({ target }) => setQuery({ q: target.value })}
        />
        <Muted ref={count} role="status" tabIndex={-1}>
          {[
            found.length < items.length && `${formatNumber(found.length)} of `,
            counted(items.length, noun),
            pages > 1 && `, page ${page} of ${pages}`,
          ]
            .filter(Boolean)
            .join('')}
        </Muted>
      </div>
      {ownText(
        found.length ? (
          children(found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), found)
        ) : (
          <Card>
            <EmptyState icon={SearchX} title={`No ${plural(noun)} match your search`}>
              <p>Check the spelling, or try fewer words.</p>
            </EmptyState>
          </Card>
        ),
      )}
      {pages > 1 && (
        <nav aria-label="Pages" className={styles.pager}>
          <Button icon={ChevronLeft} disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </Button>
          <Muted>{`${page} of ${pages}`}</Muted>
          <Button disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next
            <ChevronRight />
          </Button>
        </nav>
      )}
    </Stack>
  );
}
