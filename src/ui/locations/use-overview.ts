import { useMemo } from 'react';
import { overviewOf, type LocationOverview } from '../../domain/locations/overview';
import type { Remote } from '../../domain/remote';
import { Fleet } from '../../services/fleet';
import { Locations } from '../../services/locations';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';
import { withRows, type Listing } from '../../domain/listing';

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
