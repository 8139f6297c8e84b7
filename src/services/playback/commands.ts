import {
  BehaviorSubject,
  defer,
  exhaustMap,
  filter,
  finalize,
  first,
  forkJoin,
  map,
  merge,
  of,
  repeat,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { effectOf, type Command, type CommandKind } from '../../domain/playback/command';
import {
  asPendingCommand,
  COMMAND_TIMEOUT_MS,
  expectationOf,
  isConfirmedBy,
  isOvertakenOn,
  pendingKey,
  type PendingCommand,
} from '../../domain/playback/pending-command';
import { playerKey, type Player, type PlayerRef } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { asFailure, mayHaveArrived } from '../../domain/shared/failure';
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
/** While a last look is under way, its commands stay overdue. */
const SHORTEST_WAIT_MS = 1000;
const KINDS: CommandKind[] = ['volume', 'mute', 'mix'];

export type Outcome =
  /** `overtaken`: somebody else has set the player meanwhile. */
  | { pending: PendingCommand; result: 'confirmed' | 'overtaken'; player: Player }
  /** `unchecked`: its time is up, and the player could not be read. */
  | { pending: PendingCommand; result: 'timed-out' | 'unchecked' | 'replaced' };

/** Sends commands, and follows each until its player confirms it or stays silent too long. */
export class Commands {
  private readonly pending = new Map<string, PendingCommand>();
  private readonly changes = new BehaviorSubject<ReadonlyMap<string, PendingCommand>>(this.pending);
  /** By `pendingKey`. Always the same map: a copy for each of 5,000 commands would be slow. */
  readonly pending$: Stream<ReadonlyMap<string, PendingCommand>> = this.changes;
  private readonly outcomes = new Subject<Outcome[]>();
  readonly outcomes$: Observable<Outcome[]> = this.outcomes;
  private readonly acceptances = new Subject<PendingCommand>();
  /** Each command that the server has accepted from this tab. */
  readonly accepted$: Observable<PendingCommand> = this.acceptances;
  private readonly doubts = new Subject<PendingCommand>();
  /** Each command that may have reached its player, though no answer has said so. */
  readonly doubted$: Observable<PendingCommand> = this.doubts;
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
    stored.forEach((pending) => this.pending.set(keyOf(pending), pending));

    scope.run(store.changedElsewhere(STORED), (name) => this.followOtherTab(name));
    scope.run(page.leaving$, () => this.inFlight.forEach((pending) => this.doubts.next(pending)));
    scope.run(reports.reports$, (report) => this.confirmFrom(report));
    // A new command never falls due before those that are waiting, so one timer serves them all.
    const deadlines$ = defer(() => this.untilNextDeadline()).pipe(repeat());
    // Timers stand still while a computer sleeps, so waking is a time to look as well.
    const lastLooks$ = merge(of(null), page.resumed$).pipe(
      switchMap((_, index) => (index ? deadlines$.pipe(startWith(null)) : deadlines$)),
      map(() => this.waiting().filter((pending) => this.remainingMs(pending) <= 0)),
      filter((overdue) => overdue.length > 0),
      exhaustMap((overdue) => this.lookOnceMore(overdue)),
    );
    scope.run(lastLooks$, (outcomes) => this.settle(outcomes));
  }

  /** Emits when the server accepts the command. What the player does comes on `outcomes$`. */
  send(player: Player, command: Command, inBulk = false): Observable<PendingCommand> {
    return defer(() => {
      const { typeId, foreignId, title } = player;
      const key = pendingKey(command.kind, player);
      const earlier = this.pending.get(key);
      const pending: PendingCommand = {
        ...expectationOf(command, player, this.clock.now()),
        player: { typeId, foreignId, ...(!inBulk && { title }) },
        ...(earlier?.command.kind === 'volume' && {
          passing: [earlier.command.percent, ...(earlier.passing ?? [])],
        }),
        issuedAtMs: this.clock.now(),
        inBulk,
      };
      if (earlier) this.covered.set(key, [...(this.covered.get(key) ?? []), earlier]);
      this.inFlight.add(pending);
      this.put(pending);
      let replaced: PendingCommand[] = [];
      return this.api.send(player, command, { pacedByCaller: inBulk }).pipe(
        map(() => {
          replaced = this.accept(pending);
          if (!replaced.includes(pending)) this.acceptances.next(pending);
          return pending;
        }),
        tap({
          error: (error: unknown) => {
            this.withdraw(pending);
            if (mayHaveArrived(asFailure(error))) this.doubts.next(pending);
          },
        }),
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
    return [...(this.covered.get(key) ?? []), this.pending.get(key)]
      .filter((pending) => pending && !this.inFlight.has(pending))
      .at(-1);
  }

  /** Whether a volume or mute waits for this player's own report. The list confirms those in bulk. */
  awaits(player: PlayerRef): boolean {
    return (['volume', 'mute'] as const).some(
      (kind) => this.pending.get(pendingKey(kind, player))?.inBulk === false,
    );
  }

  /** The player as it will be once it has carried out what is pending. */
  expected(player: Player): Player {
    const effects = KINDS.flatMap(
      (kind) => this.pending.get(pendingKey(kind, player))?.command ?? [],
    ).map(effectOf);
    return Object.assign({}, player, ...effects);
  }

  /** Returns the accepted commands that no longer count. Answers can come in any order. */
  private accept(pending: PendingCommand): PendingCommand[] {
    this.inFlight.delete(pending);
    const covered = this.covered.get(keyOf(pending)) ?? [];
    const place = this.isCurrent(pending) ? covered.length : covered.indexOf(pending);
    if (place < 0) return [pending];
    const replaced = covered.splice(0, place).filter((older) => !this.inFlight.has(older));
    this.changes.next(this.pending);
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
    const ours = this.pending.get(name.slice(STORED.length));
    const theirs = asPendingCommand(this.store.read(name));
    if (!theirs) return void (ours && this.adopted.has(ours) && this.drop([ours]));
    if (ours && (ours.issuedAtMs >= theirs.issuedAtMs || this.inFlight.has(ours))) return;
    this.adopted.add(theirs);
    this.changes.next(this.pending.set(keyOf(theirs), theirs));
    if (ours) this.outcomes.next([{ pending: ours, result: 'replaced' }]);
  }

  private confirmFrom(report: Report): void {
    const tables = this.config.volumeTables;
    this.settle(
      this.waiting().flatMap((pending): Outcome[] => {
        const player = report.get(playerKey(pending.player));
        if (player && isConfirmedBy(player, pending, tables))
          return [{ pending, result: 'confirmed', player }];
        return player && isOvertakenOn(player, pending, tables)
          ? [{ pending, result: 'overtaken', player }]
          : [];
      }),
    );
  }

  private lookOnceMore(overdue: PendingCommand[]): Observable<Outcome[]> {
    const after = (look$: Observable<unknown>, some: PendingCommand[]) =>
      look$.pipe(
        settled(),
        map(({ status }) =>
          some.map((pending): Outcome => ({
            pending,
            result: status === 'ready' ? 'timed-out' : 'unchecked',
          })),
        ),
      );
    if (overdue.some(({ inBulk }) => inBulk)) return after(this.reports.all$, overdue);
    const looks = overdue.map((pending) => after(this.reports.one(pending.player), [pending]));
    return forkJoin(looks).pipe(map((outcomes) => outcomes.flat()));
  }

  private untilNextDeadline(): Observable<unknown> {
    const waits = [...this.pending.values()].map(
      (pending) => this.remainingMs(pending) + (pending.inBulk ? BULK_GRACE_MS : 0),
    );
    if (!waits.length) return this.changes.pipe(first(({ size }) => size > 0));
    return this.clock.after(Math.max(Math.min(...waits), SHORTEST_WAIT_MS));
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
    return [...this.pending.values()].filter((pending) => !this.inFlight.has(pending));
  }

  private isCurrent(pending: PendingCommand): boolean {
    return this.pending.get(keyOf(pending)) === pending;
  }

  private put(pending: PendingCommand): void {
    // A single switch is not stored, since its overlay does not outlive the page.
    if (pending.command.kind !== 'mix' || pending.inBulk)
      this.store.write(STORED + keyOf(pending), pending);
    this.changes.next(this.pending.set(keyOf(pending), pending));
  }

  private drop(done: PendingCommand[]): void {
    for (const key of done.map(keyOf)) {
      this.pending.delete(key);
      this.covered.delete(key);
      this.store.remove(STORED + key);
    }
    this.changes.next(this.pending);
  }
}

const keyOf = ({ command, player }: PendingCommand) => pendingKey(command.kind, player);
