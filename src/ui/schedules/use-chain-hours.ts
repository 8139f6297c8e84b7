import { useCallback, useMemo, useState } from 'react';
import { forkJoin, map, tap } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { HoursTable } from '../../contract/autopilot/hours';
import { playerKey, type Player } from '../../domain/players/player';
import { chainHours } from '../../domain/schedules/hours-table';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';

/** Who has which hours. The last answer stays while the next is fetched, so the page keeps its place. */
export function useChainHours(players: Player[]) {
  const [hours, groups] = [useService(OpeningHours), useService(SharedGroups)];
  const [last, setLast] = useState<[HoursTable, SharedGroup[]]>();
  // A store that joins has hours that the last answer lacks.
  const fleet = useMemo(() => players.map(playerKey).sort().join(), [players]);
  const read = useCallback(
    () => (void fleet, forkJoin([hours.table(), groups.all()]).pipe(tap((now) => setLast(now)))),
    [hours, groups, fleet],
  );
  return {
    ...useLoad(read),
    table: last?.[0],
    chain: useMemo(() => last && chainHours(players, ...last), [players, last]),
    reread: () => read().pipe(map((now) => chainHours(players, ...now))),
  };
}
