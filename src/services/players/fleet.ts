import { BehaviorSubject, defer, Subject } from 'rxjs';
import { playerKey, type Player } from '../../domain/players/player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { PlayerReports, Report } from './player-reports';

const RELOAD_MS = 600_000;
const RETRY_MS = 30_000;
const FIRST_CLOSE_LOOK_MS = 10_000;

export interface FleetState {
  /** Null until the first reply. */
  players: Player[] | null;
  /** What the list lacks. */
  unreadable: number;
  isCut: boolean;
  loadedAtMs: number;
  isLoading: boolean;
  /** Why the last reload failed; the players are then older than they should be. */
  failure: Failure | null;
}

/** Every player of the account. */
export class Fleet {
  private readonly state = new BehaviorSubject<FleetState>({
    players: null,
    unreadable: 0,
    isCut: false,
    loadedAtMs: 0,
    isLoading: true,
    failure: null,
  });
  readonly state$: Stream<FleetState> = this.state;
  private readonly restarts = new Subject<number>();
  private closeLook: { sinceMs: number; isNeeded: () => boolean } | null = null;
  private worksUnseen = false;

  constructor(
    reports: PlayerReports,
    poller: Poller,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    scope.run(reports.reports$, (report) => this.absorb(report));
    const results$ = poller.poll({
      fetch: () =>
        defer(() => {
          this.change({ isLoading: true });
          return reports.all$;
        }),
      waitMs: (lastFailed) => Math.min(this.paceMs(), lastFailed ? RETRY_MS : RELOAD_MS),
      restart$: this.restarts,
      worksUnseen: () => this.worksUnseen || this.paceMs() < RELOAD_MS,
    });
    scope.run(results$, (result) => {
      if (result.status === 'failed')
        return this.change({ isLoading: false, failure: result.failure });
      const { rows: players, ...lacks } = result.value;
      this.change({ players, ...lacks, loadedAtMs: clock.now(), isLoading: false, failure: null });
    });
  }

  reload(): void {
    this.restarts.next(0);
  }

  /** Reloads every 10 s at first, and ever less often, for as long as it is needed. */
  lookCloselyWhile(isNeeded: () => boolean): void {
    const wasLooking = this.paceMs() === FIRST_CLOSE_LOOK_MS;
    this.closeLook = { sinceMs: this.clock.now(), isNeeded };
    if (!wasLooking) this.restarts.next(FIRST_CLOSE_LOOK_MS);
  }

  keepReloadingUnseen(isWanted: boolean): void {
    this.worksUnseen = isWanted;
  }

  private paceMs(): number {
    if (!this.closeLook?.isNeeded()) return RELOAD_MS;
    return Math.max(FIRST_CLOSE_LOOK_MS, (this.clock.now() - this.closeLook.sinceMs) / 3);
  }

  /** News of one player, from now playing, keeps its row as fresh as that page. */
  private absorb(report: Report): void {
    const { players } = this.state.value;
    if (report.size !== 1 || !players) return;
    this.change({ players: players.map((player) => report.get(playerKey(player)) ?? player) });
  }

  private change(changes: Partial<FleetState>): void {
    this.state.next({ ...this.state.value, ...changes });
  }
}
