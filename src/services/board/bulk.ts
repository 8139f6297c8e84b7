import { BehaviorSubject, finalize, tap } from 'rxjs';
import type { PlannedChange } from '../../domain/board/bulk-plan';
import {
  countOf,
  isFailed,
  isSettled,
  summaryOf,
  undoPlanOf,
  type BulkItem,
  type BulkRun,
} from '../../domain/board/bulk-run';
import { isCarriedOut } from '../../domain/playback/command';
import { pendingKey } from '../../domain/playback/pending-command';
import { playerKey, type Player } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { isOutcomeUnknown } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Commands, Outcome } from '../playback/commands';
import type { Fleet } from '../players/fleet';
import type { PlayerReports, Report } from '../players/player-reports';
import type { Releases } from '../releases/releases';
import type { Scope } from '../shared/scope';
import type { Settled, Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import { PacedQueue } from './paced-queue';

/** A command whose answer was lost has failed once the player goes this long without showing it. */
const UNKNOWN_FOR_MS = 10_000;

/** One change to many players: sent at a pace, then confirmed from the list. */
export class Bulk {
  private readonly run = new BehaviorSubject<BulkRun | null>(null);
  readonly run$: Stream<BulkRun | null> = this.run;
  private queue: PacedQueue<BulkItem, unknown> | null = null;

  constructor(
    private readonly commands: Commands,
    reports: PlayerReports,
    private readonly fleet: Fleet,
    private readonly toasts: Toasts,
    private readonly releases: Releases,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {
    scope.run(commands.outcomes$, (outcomes) => this.noteOutcomes(outcomes));
    scope.run(reports.reports$, (report) => this.reviewFailures(report));
    scope.run(fleet.state$, ({ players }) => players && this.giveUpOnMissing(players));
    // Changes from before a reload are still waiting to be confirmed.
    if (this.awaitsPlayers()) this.watchList();
  }

  start(title: string, changes: PlannedChange[], isUndo = false): void {
    if (this.run.value?.isSending || !changes.length) return;
    const items = changes.map((change): BulkItem => ({ ...change, status: 'queued' }));
    this.run.next({ title, items, isSending: true, isPaused: false, isUndo });
    this.send(items);
  }

  cancel(): void {
    this.queue?.cancel();
  }

  retryFailed(): void {
    const run = this.run.value;
    if (!run || run.isSending || !run.items.some(isFailed)) return;
    this.changeItems((item) => isFailed(item) && { status: 'queued', failure: undefined }, {
      isSending: true,
    });
    this.send(run.items.filter(isFailed));
  }

  undo(): void {
    const run = this.run.value;
    if (run) this.start(`Undo: ${run.title}`, undoPlanOf(run), true);
  }

  private send(items: BulkItem[]): void {
    this.queue = new PacedQueue<BulkItem, unknown>(
      items,
      ({ player, command }) => this.commands.send(player, command, true),
      this.clock,
      (isPaused) => this.changeItems(() => false, { isPaused }),
    );
    const finish = () => {
      this.changeItems(({ status }) => status === 'queued' && { status: 'cancelled' }, {
        isSending: false,
        isPaused: false,
      });
      this.watchList();
    };
    this.watchList();
    this.scope.run(
      this.queue
        .run()
        .pipe(tap({ complete: finish }), finalize(this.releases.hold({ warns: true }))),
      ({ job, result }) =>
        this.changeItems((item) => item.player === job.player && this.afterSending(result)),
    );
  }

  private afterSending(result: Settled<unknown>): Partial<BulkItem> {
    if (result.status === 'ready') return { status: 'accepted' };
    const { failure } = result;
    return {
      status: isOutcomeUnknown(failure) ? 'unknown' : 'failed',
      failure,
      failedAtMs: this.clock.now(),
    };
  }

  private noteOutcomes(outcomes: Outcome[]): void {
    const byPlayer = new Map(
      outcomes.map((outcome) => [
        pendingKey(outcome.pending.command.kind, outcome.pending.player),
        outcome,
      ]),
    );
    this.changeItems(({ player, command, status }) => {
      const outcome = status === 'accepted' && byPlayer.get(pendingKey(command.kind, player));
      return !!outcome && outcome.pending.command === command && { status: outcome.result };
    });
  }

  /** The list has the last word: a command that seemed to fail may have gone through. */
  private reviewFailures(report: Report): void {
    this.changeItems((item) => {
      const now =
        (item.status === 'unknown' || isFailed(item)) && report.get(playerKey(item.player));
      if (now && isCarriedOut(item.command, now, this.config.volumeTables))
        return { status: 'confirmed' };
      const isOverdue = this.clock.now() - (item.failedAtMs ?? 0) >= UNKNOWN_FOR_MS;
      return !!now && item.status === 'unknown' && isOverdue && { status: 'failed' };
    });
  }

  /** A player that has left the list will never be reported on. */
  private giveUpOnMissing(players: Player[]): void {
    if (!this.run.value || !countOf(this.run.value, 'unknown')) return;
    const listed = new Set(players.map(playerKey));
    this.changeItems(({ status, player }) => {
      return status === 'unknown' && !listed.has(playerKey(player)) && { status: 'failed' };
    });
  }

  private changeItems(
    changeOf: (item: BulkItem) => Partial<BulkItem> | false,
    changes?: Partial<BulkRun>,
  ): void {
    const before = this.run.value;
    if (!before) return;
    const items = before.items.map((item) => {
      const change = changeOf(item);
      return change ? { ...item, ...change } : item;
    });
    const run = { ...before, ...changes, items };
    this.run.next(run);
    if (isSettled(run) && !isSettled(before)) {
      this.toasts.show(
        summaryOf(run),
        countOf(run, 'confirmed') === items.length ? 'success' : 'info',
      );
    }
  }

  private watchList(): void {
    this.fleet.lookCloselyWhile(() => this.awaitsPlayers());
  }

  private awaitsPlayers(): boolean {
    const run = this.run.value;
    return (
      (run !== null && !isSettled(run)) ||
      [...this.commands.pending$.value.values()].some(({ inBulk }) => inBulk)
    );
  }
}
