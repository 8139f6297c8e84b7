import { BehaviorSubject, EMPTY, Observable, Subject, switchMap, tap } from 'rxjs';
import { paceAfterCommand, POLL_MS } from '../../domain/players/pace';
import { playerKey, type Player } from '../../domain/players/player';
import { latestOf, nextTrackAtMs } from '../../domain/rooms/rooms';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Fleet } from '../players/fleet';
import type { PlayerReports } from '../players/player-reports';
import type { ShownPlayer } from '../players/shown-player';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

interface RoomState {
  player: Player;
  isSwitching: false;
  /** Why its last read failed. */
  failure: Failure | null;
}

/** One room's player. It hears every report, and asks for its own only while one is wanted. */
export class RoomPlayer implements ShownPlayer {
  private readonly state: BehaviorSubject<RoomState>;
  readonly state$: Stream<RoomState>;
  readonly watched$ = this.readEvery(POLL_MS);

  private readonly paces = new Set<{ ms: number }>();
  private readonly replan = new Subject<void>();
  private commandedAtMs = -Infinity;
  private lookedAtMs: number;

  constructor(
    player: Player,
    private readonly reports: PlayerReports,
    private readonly fleet: Fleet,
    poller: Poller,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {
    this.state$ = this.state = new BehaviorSubject<RoomState>({
      player,
      isSwitching: false,
      failure: null,
    });
    this.lookedAtMs = player.receivedAtMs;
    scope.run(reports.reports$, (report) => this.absorb(report.get(playerKey(player))));

    const poll = () =>
      poller.poll({
        fetch: () => this.read(),
        waitMs: () => this.waitMs(),
        firstWaitMs: this.waitMs(),
      });
    scope.run(this.replan.pipe(switchMap(() => (this.paces.size ? poll() : EMPTY))));
  }

  /** While this has a subscriber, the player is read this often, and when its track ends. */
  readEvery(ms: number): Observable<never> {
    return new Observable(() => {
      const pace = { ms };
      this.paces.add(pace);
      this.replan.next();
      return () => {
        this.paces.delete(pace);
        this.replan.next();
      };
    });
  }

  refresh(): void {
    this.scope.run(this.read().pipe(settled()));
  }

  expectChangeOf(): void {
    this.commandedAtMs = this.clock.now();
    this.replan.next();
  }

  read(): Observable<unknown> {
    return this.reports.one(this.state.value.player).pipe(
      tap((player) => {
        if (!player) throw new Failure('absent');
      }),
      tap({ error: (error) => this.fail(asFailure(error)) }),
    );
  }

  private waitMs(): number {
    const [{ player }, now] = [this.state.value, this.clock.now()];
    const paceMs = Math.min(...[...this.paces].map(({ ms }) => ms));
    const trackAtMs = nextTrackAtMs(player);
    const dueAtMs = Math.min(
      this.lookedAtMs + paceMs,
      trackAtMs > this.lookedAtMs ? trackAtMs : Infinity,
    );
    return Math.min(Math.max(dueAtMs - now, 0), paceMs, paceAfterCommand(now - this.commandedAtMs));
  }

  private absorb(news: Player | undefined): void {
    if (!news) return;
    this.lookedAtMs = this.clock.now();
    this.state.next({
      player: latestOf(this.state.value.player, news),
      isSwitching: false,
      failure: null,
    });
  }

  private fail(failure: Failure): void {
    const isNew = this.state.value.failure?.kind !== failure.kind;
    this.lookedAtMs = this.clock.now();
    this.state.next({ ...this.state.value, failure });
    // It may have left the account, which only the list can say.
    if (isNew && ['absent', 'forbidden'].includes(failure.kind)) this.fleet.reloadIfOld();
  }
}
