import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

interface Query {
  text: string;
  page: number;
}

/** A list's search and page. The address follows them, so that Back returns to the same rows. */
export function useQuery(): [Query, (query: Query) => void] {
  const { search } = useLocation();
  const navigate = useNavigate();
  // The router updates in a transition, which is too late for a text field.
  const [query, setQuery] = useState(() => {
    const params = new URLSearchParams(search);
    return {
      text: params.get('q') ?? '',
      page: Math.max(1, parseInt(params.get('page') ?? '') || 1),
    };
  });
  return [
    query,
    ({ text, page }) => {
      setQuery({ text, page });
      const params = { ...(text && { q: text }), ...(page > 1 && { page: String(page) }) };
      void navigate({ search: String(new URLSearchParams(params)) }, { replace: true });
    },
  ];
}
