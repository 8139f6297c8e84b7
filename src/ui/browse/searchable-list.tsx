import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { counted, grouped, matcherFor, searchable } from '../../domain/text';
import { Button } from '../kit/button';
import { SearchField } from '../kit/field';
import { Card, Muted, Stack } from '../kit/layout';
import { EmptyState } from '../kit/states';
import styles from './browse.module.css';
import { useQuery } from './use-query';

const PAGE_SIZE = 48;

interface Props<T> {
  items: T[];
  noun: string;
  /** Must be the same function at every render. */
  textsOf: (item: T) => string[];
  children: (shown: T[]) => ReactNode;
}

/** Searches every item, and draws one page of them however many there are. */
export function SearchableList<T>({ items, noun, textsOf, children }: Props<T>) {
  const [query, setQuery] = useQuery();
  const count = useRef<HTMLParagraphElement>(null);
  const texts = useMemo(() => items.map((item) => searchable(...textsOf(item))), [items, textsOf]);
  const matches = matcherFor(query.text);
  const found = items.filter((_, index) => matches(texts[index] ?? ''));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(query.page, pages);

  function turnTo(next: number) {
    setQuery({ ...query, page: next });
    count.current?.focus();
  }

  return (
    <Stack>
      <div className={styles.toolbar}>
        <SearchField
          label={`Search ${noun}s`}
          value={query.text}
          onChange={({ target }) => setQuery({ text: target.value, page: 1 })}
        />
        <Muted ref={count} role="status" tabIndex={-1}>
          {found.length < items.length && `${grouped(found.length)} of `}
          {counted(items.length, noun)}
          {pages > 1 && `, page ${page} of ${pages}`}
        </Muted>
      </div>
      {found.length ? (
        children(found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))
      ) : (
        <Card>
          <EmptyState icon={SearchX} title={`No ${noun}s match your search`}>
            <p>Check the spelling, or try fewer words.</p>
          </EmptyState>
        </Card>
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
