import { defer, EMPTY, merge, repeat, tap, type Observable } from 'rxjs';
import { isReplay } from '../../domain/board/bulk-plan';
import { stopped, type BulkItem, type BulkRun } from '../../domain/board/bulk-run';
import type { Command } from '../../domain/playback/command';
import { expectationOf } from '../../domain/playback/pending-command';
import type { Player } from '../../domain/players/player';
import { causeOf, isOutcomeUnknown } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Commands } from '../playback/commands';
import type { PlayerReports } from '../players/player-reports';
import type { Settled } from '../shared/stream';
import type { ChangeLog } from './change-log';
import { PacedQueue } from './paced-queue';
import type { SendingLease } from './sending-lease';

/** Results are taken in together, since each change copies the run and redraws its report. */
const BATCH_MS = 250;

interface Job {
  index: number;
  player: Player;
  command: Command;
}

/** Sends the queued items of one run, and writes down what the server said of each. */
export class BulkSender {
  private sending: { id: string; queue: PacedQueue<Job, unknown> } | null = null;
  private readonly news = new Map<number, Partial<BulkItem>>();

  constructor(
    private readonly log: ChangeLog,
    private readonly lease: SendingLease,
    private readonly commands: Commands,
    private readonly reports: PlayerReports,
    private readonly clock: Clock,
  ) {}

  isSending(id: string): boolean {
    return this.sending?.id === id;
  }

  /** Completes when nothing is left to send. */
  send(run: BulkRun, jobs: Job[]): Observable<unknown> {
    return defer(() => {
      const queue = new PacedQueue(jobs, (job) => this.sendOne(job), this.clock, {
        onPause: (pause) => this.flush({ pause }),
        probe: ({ player }) => this.reports.one(player),
      });
      this.sending = { id: run.id, queue };
      this.log.put({ ...run, isSending: true, isInterrupted: false });
      const upkeep = merge(
        this.clock.after(BATCH_MS).pipe(
          repeat(),
          tap(() => this.flush()),
        ),
        this.lease.lost().pipe(tap(() => this.cancel())),
      ).subscribe();
      return queue.run().pipe(
        tap({
          next: ({ job, result }) => this.note(job.index, this.outcomeOf(job, result)),
          complete: () => this.finish(),
          finalize: () => upkeep.unsubscribe(),
        }),
      );
    });
  }

  cancel(): void {
    this.sending?.queue.cancel();
  }

  /** Brings the log up to date. */
  flush(changes?: Partial<BulkRun>): void {
    const run = this.sending && this.log.find(this.sending.id);
    if (!run || (!this.news.size && !changes)) return;
    const items = run.items.map((item, index) =>
      this.news.has(index) ? { ...item, ...this.news.get(index) } : item,
    );
    this.news.clear();
    this.log.put({ ...run, ...changes, items });
  }

  private sendOne({ index, player, command }: Job): Observable<unknown> {
    if (!this.lease.hold()) {
      this.cancel();
      return EMPTY;
    }
    const sentAtMs = this.clock.now();
    this.note(index, {
      status: 'sending',
      sentAtMs,
      checkinAfterS: expectationOf(command, player, sentAtMs).checkinAfterS,
    });
    // Unless a result follows, the queue has taken it back.
    const unsent = () => this.note(index, { status: 'queued', sentAtMs: undefined });
    return this.commands.send(player, command, true).pipe(
      tap({
        next: ({ issuedAtMs }) => this.note(index, { sentAtMs: issuedAtMs }),
        error: unsent,
      }),
    );
  }

  private outcomeOf({ player, command }: Job, result: Settled<unknown>): Partial<BulkItem> {
    if (result.status === 'ready')
      return { status: isReplay(command, player) ? 'unverifiable' : 'accepted' };
    const { failure } = result;
    return {
      status: isOutcomeUnknown(failure) ? 'unknown' : 'failed',
      cause: causeOf(failure),
      sentAtMs: this.clock.now(),
    };
  }

  private note(index: number, changes: Partial<BulkItem>): void {
    this.news.set(index, { ...this.news.get(index), ...changes });
  }

  private finish(): void {
    this.flush();
    const run = this.sending && this.log.find(this.sending.id);
    this.sending = null;
    if (run) this.log.put(stopped(run));
  }
}
