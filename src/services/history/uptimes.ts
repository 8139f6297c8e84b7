import { BehaviorSubject, defer, map, share, Subject, tap, type Observable } from 'rxjs';
import type { UptimeTable } from '../../contract/autopilot/history';
import type { TimelineFilter } from '../../domain/history/timeline';
import { storesOf, type StoreUptime } from '../../domain/history/uptime';
import { LOADING, type Remote } from '../../domain/shared/remote';
import { MINUTE_MS } from '../../domain/shared/time-units';
import type { Clock } from '../../ports/clock';
import type { HistoryApi } from '../../ports/history-api';
import type { Poller } from '../shared/poller';
import type { Stream } from '../shared/stream';

const REFRESH_MS = 5 * MINUTE_MS;
/** With nothing to show, the next view that opens asks again after this. */
const SOON_MS = 10_000;

export interface FleetUptime {
  table: UptimeTable;
  /** By `playerKey`. */
  stores: ReadonlyMap<string, StoreUptime>;
  /** False until Autopilot has seen any of these players. */
  isKnown: boolean;
}

export function fleetUptimeOf(table: UptimeTable): FleetUptime {
  const stores = storesOf(table);
  return {
    table,
    stores: new Map(stores.map((store) => [store.player, store])),
    isKnown: stores.some(({ total }) => total.knownS),
  };
}

/** Of these players alone. */
export function narrowedTo(
  players: ReadonlyMap<string, unknown>,
  { table }: FleetUptime,
): FleetUptime {
  return fleetUptimeOf({
    ...table,
    players: table.players.filter(({ player }) => players.has(player)),
  });
}

/** Enough for a bad day of a large chain, without a heavy reply. */
const MOST_PROBLEMS = 2000;

export const readProblems = (api: HistoryApi, filter: TimelineFilter) =>
  api.timeline({ ...filter, kind: 'problems' }, '', MOST_PROBLEMS);

/** The last 30 days of every player, for the board and the overview. */
export class Uptimes {
  private readonly state = new BehaviorSubject<Remote<FleetUptime>>(LOADING);
  readonly state$: Stream<Remote<FleetUptime>> = this.state;
  /** Keeps them fresh while it has a subscriber. */
  readonly watched$: Observable<unknown>;
  private readonly retries = new Subject<number>();
  private staleAtMs = 0;

  constructor(
    private readonly api: HistoryApi,
    poller: Poller,
    clock: Clock,
  ) {
    const waitMs = (hasFailed: boolean) => (hasFailed ? MINUTE_MS : REFRESH_MS);
    this.watched$ = defer(() =>
      poller.poll({
        fetch: () => api.uptime(null).pipe(map(fleetUptimeOf)),
        waitMs,
        restart$: this.retries,
        // Rows come and go with each search.
        firstWaitMs: Math.max(this.staleAtMs - clock.now(), 0),
      }),
    ).pipe(
      tap((result) => {
        this.staleAtMs =
          clock.now() + (result.status === 'ready' && result.value.isKnown ? REFRESH_MS : SOON_MS);
        this.state.next(result);
      }),
      share(),
    );
  }

  problems(filter: TimelineFilter) {
    return readProblems(this.api, filter);
  }

  retry(): void {
    this.retries.next(0);
  }
}
