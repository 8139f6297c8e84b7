import {
  BehaviorSubject,
  defer,
  exhaustMap,
  filter,
  finalize,
  forkJoin,
  map,
  merge,
  NEVER,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { isCarriedOut, type Command, type CommandKind } from '../../domain/playback/command';
import {
  asPendingCommand,
  COMMAND_TIMEOUT_MS,
  pendingKey,
  type PendingCommand,
} from '../../domain/playback/pending-command';
import { playerKey, type Player, type PlayerRef } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import type { PlaybackApi } from '../../ports/playback-api';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { PlayerReports, Report } from '../players/player-reports';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

const STORED = `${ACCOUNT_PREFIX}pending.`;
/** The commands of one bulk change fall due one after another; one last look serves many. */
const BULK_GRACE_MS = 10_000;

export type Outcome =
  | { pending: PendingCommand; result: 'confirmed'; player: Player }
  | { pending: PendingCommand; result: 'timed-out' | 'replaced' };

/** Sends commands, and follows each until its player confirms it or stays silent too long. */
export class Commands {
  private readonly pending = new BehaviorSubject<ReadonlyMap<string, PendingCommand>>(new Map());
  /** By `pendingKey`. */
  readonly pending$: Stream<ReadonlyMap<string, PendingCommand>> = this.pending;
  private readonly outcomes = new Subject<Outcome[]>();
  readonly outcomes$: Observable<Outcome[]> = this.outcomes;
  /** Not yet accepted by the server, so no report can be their confirmation. */
  private readonly inFlight = new Set<PendingCommand>();
  /** Sent by another tab, which also says when they are over. */
  private readonly adopted = new WeakSet<PendingCommand>();
  /** What each command covers, oldest first. The last of them is pending again if it is refused. */
  private readonly covered = new Map<string, PendingCommand[]>();

  constructor(
    private readonly api: PlaybackApi,
    private readonly reports: PlayerReports,
    private readonly store: Store,
    private readonly config: Config,
    private readonly clock: Clock,
    page: Page,
    scope: Scope,
  ) {
    const stored = store
      .namesUnder(STORED)
      .flatMap((name) => asPendingCommand(store.read(name)) ?? []);
    this.pending.next(new Map(stored.map((pending) => [keyOf(pending), pending])));

    scope.run(store.changedElsewhere(STORED), (name) => this.followOtherTab(name));
    scope.run(reports.reports$, (report) => this.confirmFrom(report));
    const nextDeadline$ = this.pending.pipe(switchMap(() => this.untilNextDeadline()));
    // Timers stand still while a computer sleeps, so waking is a time to look as well.
    const timedOut$ = merge(nextDeadline$, page.resumed$).pipe(
      map(() => this.waiting().filter((pending) => this.remainingMs(pending) <= 0)),
      filter((overdue) => overdue.length > 0),
      exhaustMap((overdue) => this.lookOnceMore(overdue)),
    );
    scope.run(timedOut$, (overdue) =>
      this.settle(overdue.map((pending) => ({ pending, result: 'timed-out' }))),
    );
  }

  /** Emits when the server accepts the command. What the player does comes on `outcomes$`. */
  send(player: Player, command: Command, inBulk = false): Observable<PendingCommand> {
    return defer(() => {
      const pending: PendingCommand = {
        player: { typeId: player.typeId, foreignId: player.foreignId },
        command,
        oldVolume: player.volume,
        issuedAtMs: this.clock.now(),
        inBulk,
      };
      const key = keyOf(pending);
      const earlier = this.pending.value.get(key);
      if (earlier) this.covered.set(key, [...(this.covered.get(key) ?? []), earlier]);
      this.inFlight.add(pending);
      this.put(pending);
      let replaced: PendingCommand[] = [];
      return this.api.send(player, command, { pacedByCaller: inBulk }).pipe(
        map(() => {
          replaced = this.accept(pending);
          return pending;
        }),
        tap({ error: () => this.withdraw(pending) }),
        // The sender must hear that its command was accepted before it hears the outcome.
        finalize(() => {
          if (!replaced.length) return;
          this.outcomes.next(replaced.map((old) => ({ pending: old, result: 'replaced' })));
        }),
      );
    });
  }

  /** The last command of this kind that the server accepted, while its player has yet to show it. */
  accepted(kind: CommandKind, player: PlayerRef): PendingCommand | undefined {
    const key = pendingKey(kind, player);
    return [...(this.covered.get(key) ?? []), this.pending.value.get(key)]
      .filter((pending) => pending && !this.inFlight.has(pending))
      .at(-1);
  }

  /** Returns the accepted commands that no longer count. Answers can come in any order. */
  private accept(pending: PendingCommand): PendingCommand[] {
    this.inFlight.delete(pending);
    const covered = this.covered.get(keyOf(pending)) ?? [];
    const place = this.isCurrent(pending) ? covered.length : covered.indexOf(pending);
    if (place < 0) return [pending];
    const replaced = covered.splice(0, place).filter((older) => !this.inFlight.has(older));
    this.pending.next(this.pending.value);
    return replaced;
  }

  private withdraw(pending: PendingCommand): void {
    this.inFlight.delete(pending);
    const rest = (this.covered.get(keyOf(pending)) ?? []).filter((other) => other !== pending);
    this.covered.set(keyOf(pending), rest);
    if (!this.isCurrent(pending)) return;
    const earlier = rest.pop();
    if (earlier) this.put(earlier);
    else this.drop([pending]);
  }

  private followOtherTab(name: string): void {
    const ours = this.pending.value.get(name.slice(STORED.length));
    const theirs = asPendingCommand(this.store.read(name));
    if (!theirs) return void (ours && this.adopted.has(ours) && this.drop([ours]));
    if (ours && (ours.issuedAtMs >= theirs.issuedAtMs || this.inFlight.has(ours))) return;
    this.adopted.add(theirs);
    this.pending.next(new Map(this.pending.value).set(keyOf(theirs), theirs));
    if (ours) this.outcomes.next([{ pending: ours, result: 'replaced' }]);
  }

  private confirmFrom(report: Report): void {
    this.settle(
      this.waiting().flatMap((pending) => {
        const player = report.get(playerKey(pending.player));
        const isDone = player && isCarriedOut(pending.command, player, this.config.volumeTables);
        return isDone ? { pending, result: 'confirmed', player } : [];
      }),
    );
  }

  private lookOnceMore(overdue: PendingCommand[]): Observable<PendingCommand[]> {
    const looks: Observable<unknown>[] = overdue.some(({ inBulk }) => inBulk)
      ? [this.reports.all$]
      : overdue.map(({ player }) => this.reports.one(player));
    return forkJoin(looks.map((look$) => look$.pipe(settled()))).pipe(map(() => overdue));
  }

  private untilNextDeadline(): Observable<unknown> {
    const waits = this.waiting().map(
      (pending) => this.remainingMs(pending) + (pending.inBulk ? BULK_GRACE_MS : 0),
    );
    return waits.length ? this.clock.after(Math.max(Math.min(...waits), 0)) : NEVER;
  }

  private remainingMs({ issuedAtMs }: PendingCommand): number {
    // The absolute value keeps a clock that was set back from locking the slider for hours.
    return COMMAND_TIMEOUT_MS - Math.abs(this.clock.now() - issuedAtMs);
  }

  private settle(outcomes: Outcome[]): void {
    if (!outcomes.length) return;
    const current = outcomes.filter(({ pending }) => this.isCurrent(pending));
    this.drop(current.map(({ pending }) => pending));
    this.outcomes.next(current);
  }

  private waiting(): PendingCommand[] {
    return [...this.pending.value.values()].filter((pending) => !this.inFlight.has(pending));
  }

  private isCurrent(pending: PendingCommand): boolean {
    return this.pending.value.get(keyOf(pending)) === pending;
  }

  private put(pending: PendingCommand): void {
    if (pending.command.kind !== 'mix') this.store.write(STORED + keyOf(pending), pending);
    this.pending.next(new Map(this.pending.value).set(keyOf(pending), pending));
  }

  private drop(done: PendingCommand[]): void {
    const rest = new Map(this.pending.value);
    for (const key of done.map(keyOf)) {
      rest.delete(key);
      this.covered.delete(key);
      this.store.remove(STORED + key);
    }
    this.pending.next(rest);
  }
}

const keyOf = ({ command, player }: PendingCommand) => pendingKey(command.kind, player);
