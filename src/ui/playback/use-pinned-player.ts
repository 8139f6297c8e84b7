import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { playerKey } from '../../domain/players/player';
import { NowPlaying, type NowPlayingState } from '../../services/players/now-playing';
import { useService } from '../kit/hooks/services';
import { useNowPlaying } from './use-now-playing';

/** The player that the address names, or else the selected one. A wall never shows another room. */
export function usePinnedPlayer(): NowPlayingState {
  const nowPlaying = useService(NowPlaying);
  const state = useNowPlaying();
  const navigate = useNavigate();
  const named = new URLSearchParams(useLocation().search).get('player') ?? '';
  const [, typeId, foreignId] = /^(\d+)-(.+)$/.exec(named) ?? [];
  const selectedKey = named ? null : state.player && playerKey(state.player);

  useEffect(() => {
    if (selectedKey) void navigate(`?player=${encodeURIComponent(selectedKey)}`, { replace: true });
  }, [navigate, selectedKey]);
  useEffect(
    () => (foreignId ? nowPlaying.pin({ typeId: Number(typeId), foreignId }) : undefined),
    [nowPlaying, typeId, foreignId],
  );
  return named && !foreignId ? { ...state, player: null, pinnedAbsence: 'not-in-account' } : state;
}
