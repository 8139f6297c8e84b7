import { BehaviorSubject, defer, first, map, Subject, type Observable } from 'rxjs';
import { playerKey, type Player } from '../../domain/players/player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { PlayerReports, Report } from './player-reports';

const RELOAD_MS = 600_000;
const OLD_AFTER_MS = 10_000;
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
  private nextLookAtMs = 0;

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
      waitMs: (lastFailed) =>
        this.planLook(Math.min(this.paceMs(), lastFailed ? RETRY_MS : RELOAD_MS)),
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

  /** For someone who is about to choose from the list. */
  reloadIfOld(): void {
    const { isLoading, failure, loadedAtMs } = this.state.value;
    if (!isLoading && (failure || this.clock.now() - loadedAtMs > OLD_AFTER_MS)) this.reload();
  }

  /** The list as the server has it now. */
  fresh(): Observable<Player[]> {
    return defer(() => {
      this.reload();
      return this.state.pipe(first(({ isLoading }) => !isLoading));
    }).pipe(
      map(({ players, failure }) => {
        if (failure) throw failure;
        return players ?? [];
      }),
    );
  }

  /** Reloads every 10 s at first, and ever less often, for as long as it is needed. */
  lookCloselyWhile(isNeeded: () => boolean): void {
    this.closeLook = { sinceMs: this.clock.now(), isNeeded };
    const isDueSoon =
      this.state.value.isLoading || this.nextLookAtMs - this.clock.now() <= FIRST_CLOSE_LOOK_MS;
    if (!isDueSoon) this.restarts.next(this.planLook(FIRST_CLOSE_LOOK_MS));
  }

  keepReloadingUnseen(isWanted: boolean): void {
    this.worksUnseen = isWanted;
  }

  private planLook(waitMs: number): number {
    this.nextLookAtMs = this.clock.now() + waitMs;
    return waitMs;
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
