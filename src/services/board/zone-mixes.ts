import { defer, finalize, map, merge, startWith, Subject, type Observable } from 'rxjs';
import type { MixesByZone } from '../../domain/board/bulk-plan';
import type { Pause } from '../../domain/board/bulk-run';
import type { Mix } from '../../domain/playback/mix';
import type { Player } from '../../domain/players/player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { PlaybackApi } from '../../ports/playback-api';
import { PacedQueue } from './paced-queue';

export interface ZoneMixesProgress {
  done: number;
  total: number;
  mixesByZone: MixesByZone;
  /** Why a zone is missing, if one is. */
  failure: Failure | null;
  pause: Pause | null;
}

/** The API lists mixes one zone at a time, so a bulk switch must ask each. */
export class ZoneMixes {
  constructor(
    private readonly api: PlaybackApi,
    private readonly clock: Clock,
  ) {}

  of(players: Player[]): Observable<ZoneMixesProgress> {
    return defer(() => {
      const zoneIds = [...new Set(players.flatMap(({ zoneId }) => zoneId ?? []))];
      const mixesByZone = new Map<string, Mix[]>();
      let progress: ZoneMixesProgress = {
        done: 0,
        total: zoneIds.length,
        mixesByZone,
        failure: null,
        pause: null,
      };
      const pauses = new Subject<ZoneMixesProgress>();
      const queue = new PacedQueue(
        zoneIds,
        (zoneId) => this.api.mixes(zoneId, { pacedByCaller: true }),
        this.clock,
        {
          onPause: (pause) => pauses.next((progress = { ...progress, pause })),
        },
      );
      const results$ = queue.run().pipe(
        map(({ job, result }) => {
          if (result.status === 'ready') mixesByZone.set(job, result.value.rows);
          const failure = result.status === 'failed' ? result.failure : progress.failure;
          return (progress = { ...progress, done: progress.done + 1, failure });
        }),
        finalize(() => pauses.complete()),
      );
      return merge(pauses, results$).pipe(startWith(progress));
    });
  }
}
