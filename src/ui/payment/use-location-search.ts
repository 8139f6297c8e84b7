import { useMemo, useState, type ChangeEvent } from 'react';
import { matcherFor, searchable } from '../../domain/shared/search';
import { compareNaturally } from '../../domain/shared/text';
import { useQuery } from '../kit/hooks/use-query';

/** Drawing 5,000 rows at once would freeze a phone. */
const PAGE_SIZE = 50;
const SEARCH_FROM = 8;

/** Locations in natural order, narrowed by a search and shown a page at a time. */
export function useLocationSearch<Row extends { name: string }>(rows: Row[]) {
  const [{ q: query = '' }, setQuery] = useQuery();
  const [grown, setGrown] = useState({ query, limit: PAGE_SIZE });
  const limit = grown.query === query ? grown.limit : PAGE_SIZE;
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
    shown: matches.slice(0, limit),
    isWorthSearching: rows.length >= SEARCH_FROM,
    showMore: matches.length > limit ? () => setGrown({ query, limit: limit + PAGE_SIZE }) : null,
    searchProps: {
      label: 'Search locations',
      value: query,
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setQuery({ q: target.value }),
    },
  };
}
