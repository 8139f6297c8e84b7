import { useMemo, type ChangeEvent } from 'react';
import { matcherFor, searchable } from '../../domain/shared/search';
import { compareNaturally } from '../../domain/shared/text';
import { useFirstOf } from '../kit/hooks/use-first-of';
import { useQuery } from '../kit/hooks/use-query';

const SEARCH_FROM = 8;

/** Locations in natural order, narrowed by a search and shown a page at a time. */
export function useLocationSearch<Row extends { name: string }>(rows: Row[]) {
  const [{ q: query = '' }, setQuery] = useQuery();

  const sorted = useMemo(
    () =>
      rows
        .map((row) => ({ row, text: searchable(row.name) }))
        .sort((a, b) => compareNaturally(a.row.name, b.row.name)),
    [rows],
  );
  const matches = useMemo(() => {
    const isMatch = matcherFor(query);
    return sorted.filter(({ text }) => isMatch(text)).map(({ row }) => row);
  }, [sorted, query]);

  return {
    matches,
    ...useFirstOf(matches, query),
    isWorthSearching: rows.length >= SEARCH_FROM,

    searchProps: {
      label: 'Search stores',
      value: query,
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setQuery({ q: target.value }),
    },
  };
}
