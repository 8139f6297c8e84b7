import { useEffect, useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { PlannedMutes } from '../../services/board/planned-mutes';
import { useService } from '../kit/hooks/services';

const NONE: ReadonlySet<string> = new Set();

/** The keys of those that a plan wants muted. It asks again when the muted players are others. */
export function usePlannedMutes(players: Player[]): ReadonlySet<string> {
  const source = useService(PlannedMutes);
  const [planned, setPlanned] = useState(NONE);
  const muted = useMemo(
    () => players.flatMap((player) => (player.muted ? playerKey(player) : [])).join(),
    [players],
  );
  useEffect(() => {
    if (!muted) return;
    const following = source.among(muted.split(',')).subscribe(setPlanned);
    return () => following.unsubscribe();
  }, [source, muted]);
  return planned;
}
