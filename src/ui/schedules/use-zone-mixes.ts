import { useMemo, useState } from 'react';
import { tap } from 'rxjs';
import type { Player } from '../../domain/players/player';
import { ZoneMixes, type ZoneMixesProgress } from '../../services/board/zone-mixes';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';

/** The mixes of these players' zones, as far as they have been read. `players` must keep its identity. */
export function useZoneMixes(players: Player[]): ZoneMixesProgress | null {
  const zoneMixes = useService(ZoneMixes);
  const [progress, setProgress] = useState<ZoneMixesProgress | null>(null);
  useRunning(useMemo(() => zoneMixes.of(players).pipe(tap(setProgress)), [zoneMixes, players]));
  return progress;
}
