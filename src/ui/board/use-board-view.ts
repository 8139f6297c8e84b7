import { useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { viewFrom, viewParams, type BoardView } from '../../domain/board/board-view';

const viewIn = (search: string) => viewFrom(Object.fromEntries(new URLSearchParams(search)));

/** The filter and sort, kept in the address. The router lags a key press, so state leads it. */
export function useBoardView(): [BoardView, (changes: Partial<BoardView>) => void] {
  const { key, search } = useLocation();
  const navigate = useNavigate();
  const isOurs = useNavigationType() === NavigationType.Replace;
  const [state, setState] = useState(() => ({ key, view: viewIn(search) }));
  if (!isOurs && key !== state.key) setState({ key, view: viewIn(search) });

  function change(changes: Partial<BoardView>) {
    const view = { ...state.view, ...changes };
    setState({ key, view });
    void navigate({ search: String(new URLSearchParams(viewParams(view))) }, { replace: true });
  }
  return [state.view, change];
}
