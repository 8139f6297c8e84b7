import { useMemo } from 'react';
import { overviewOf, type LocationOverview } from '../../domain/locations/overview';
import { withRows, type Listing } from '../../domain/shared/listing';
import type { Remote } from '../../domain/shared/remote';
import { Locations } from '../../services/locations/locations';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** The locations do not wait for the players, which fill in when they arrive. */
export function useOverview(): Remote<Listing<LocationOverview>> {
  const all = useStream(useService(Locations).all$);
  const players = useStream(useService(Fleet).state$, (state) => state.players);
  return useMemo(
    () =>
      all.status === 'ready'
        ? { ...all, value: withRows(all.value, (rows) => overviewOf(rows, players ?? [])) }
        : all,
    [all, players],
  );
}
