import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';

export type Query = Partial<Record<string, string>>;

const queryIn = (search: string): Query => Object.fromEntries(new URLSearchParams(search));

export const searchOf = (query: Query) =>
  String(
    new URLSearchParams(
      Object.entries(query).flatMap(([name, text]) => (text ? [[name, text]] : [])),
    ),
  );

/**
 * A page's search, filter and the like. The address follows them, so that Back and a reload return
 * to the same rows, and it leads when a link changes it. `lagMs` lets a heavy page draw first.
 */
export function useQuery(lagMs = 0): [Query, (query: Query) => void] {
  const { key, pathname, search } = useLocation();
  const navigate = useNavigate();
  const isOurs = useNavigationType() === NavigationType.Replace;
  // The router updates in a transition, which is too late for a text field.
  const [state, setState] = useState(() => ({ key, query: queryIn(search) }));
  if (!isOurs && key !== state.key) setState({ key, query: queryIn(search) });

  const wanted = searchOf(state.query);
  const isBehind = wanted !== searchOf(queryIn(search));
  useEffect(() => {
    if (!isBehind) return;
    const follow = () => void navigate({ search: wanted }, { replace: true });
    if (!lagMs) return follow();
    // A click on a row may have left the page already, a moment before this view goes.
    const timer = setTimeout(() => location.pathname === pathname && follow(), lagMs);
    return () => clearTimeout(timer);
  }, [navigate, pathname, wanted, isBehind, lagMs]);

  return [state.query, (query) => setState({ key, query })];
}
