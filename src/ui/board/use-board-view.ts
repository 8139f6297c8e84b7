import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { viewFrom, viewParams, type BoardView } from '../../domain/board/board-view';

/** Long enough for the rows to be drawn first: changing the address takes longer than filtering. */
const ADDRESS_LAG_MS = 60;

const viewIn = (search: string) => viewFrom(Object.fromEntries(new URLSearchParams(search)));
const searchOf = (view: BoardView) => String(new URLSearchParams(viewParams(view)));

/** The filter and sort. The address follows them, and leads when a link or Back changes it. */
export function useBoardView(): [BoardView, (changes: Partial<BoardView>) => void] {
  const { key, pathname, search } = useLocation();
  const navigate = useNavigate();
  const isOurs = useNavigationType() === NavigationType.Replace;
  const [state, setState] = useState(() => ({ key, view: viewIn(search) }));
  if (!isOurs && key !== state.key) setState({ key, view: viewIn(search) });

  const wanted = searchOf(state.view);
  const isBehind = wanted !== searchOf(viewIn(search));
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => {
      // A click on a row may have left the page already, a moment before this view goes.
      if (location.pathname === pathname) void navigate({ search: wanted }, { replace: true });
    }, ADDRESS_LAG_MS);
    return () => clearTimeout(timer);
  }, [navigate, pathname, wanted, isBehind]);

  return [state.view, (changes) => setState({ key, view: { ...state.view, ...changes } })];
}
