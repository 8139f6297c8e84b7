import {
  defer,
  EMPTY,
  first,
  ignoreElements,
  merge,
  of,
  repeat,
  share,
  Subject,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import type { Pause } from '../../domain/board/bulk-run';
import type { Clock } from '../../ports/clock';
import { settled, type Settled } from '../shared/stream';

const LANES = 4;
const TRIES_PER_JOB = 5;
const DEFAULT_PAUSE_MS = 5000;

interface Options<Job> {
  onPause(pause: Pause | null): void;
  /** A harmless read. With one, a lost connection pauses the queue until this gets an answer. */
  probe?(job: Job): Observable<unknown>;
}

const isLostConnection = (result: Settled<unknown>) =>
  result.status === 'failed' && ['network', 'timeout'].includes(result.failure.kind);

/** Works through jobs four at a time. A 429 pauses every lane, and its job goes back in the queue. */
export class PacedQueue<Job, T> {
  private readonly waiting: { job: Job; tries: number }[];
  private pausedUntilMs = 0;
  /** Set while the connection is lost, and shared by the lanes. */
  private reconnected$: Observable<unknown> | null = null;
  private isCancelled = false;
  private readonly cancelled = new Subject<void>();

  constructor(
    jobs: Job[],
    private readonly work: (job: Job) => Observable<T>,
    private readonly clock: Clock,
    private readonly options: Options<Job>,
  ) {
    this.waiting = jobs.map((job) => ({ job, tries: 0 })).reverse();
  }

  /** Emits each job's result, and completes when no job is left or in flight. */
  run(): Observable<{ job: Job; result: Settled<T> }> {
    const hasWork = () => this.waiting.length > 0 && !this.isCancelled;
    const lane$ = defer(() => this.takeTurn()).pipe(
      repeat({ delay: () => (hasWork() ? of(null) : EMPTY) }),
    );
    return merge(...Array.from({ length: LANES }, () => lane$));
  }

  /** Jobs in flight still finish and report; the others never do. */
  cancel(): void {
    this.isCancelled = true;
    this.cancelled.next();
  }

  private takeTurn() {
    const pauseMs = this.pausedUntilMs - this.clock.now();
    const pause$ = this.reconnected$ ?? (pauseMs > 0 && this.clock.after(pauseMs));
    if (pause$)
      return pause$.pipe(
        tap(() => this.options.onPause(null)),
        takeUntil(this.cancelled),
        ignoreElements(),
      );
    const next = this.isCancelled ? undefined : this.waiting.pop();
    if (!next) return EMPTY;
    return this.work(next.job).pipe(
      settled(),
      switchMap((result) => {
        const isRequeued = this.pauseFor(result, next.job) && ++next.tries < TRIES_PER_JOB;
        if (isRequeued) this.waiting.push(next);
        return isRequeued ? EMPTY : of({ job: next.job, result });
      }),
    );
  }

  /** Starts the pause that a result calls for. True if its job is known not to have been done. */
  private pauseFor(result: Settled<T>, job: Job): boolean {
    if (result.status === 'ready') return false;
    const { kind, details } = result.failure;
    const { probe, onPause } = this.options;
    if (kind === 'rate-limited') {
      const untilMs = this.clock.now() + (details.retryAfterMs ?? DEFAULT_PAUSE_MS);
      this.pausedUntilMs = Math.max(this.pausedUntilMs, untilMs);
      onPause('rate-limit');
      return true;
    }
    if (!probe || !isLostConnection(result)) return false;
    this.reconnected$ ??= this.clock.after(DEFAULT_PAUSE_MS).pipe(
      switchMap(() => probe(job).pipe(settled())),
      repeat(),
      first((answer) => !isLostConnection(answer)),
      tap(() => (this.reconnected$ = null)),
      share(),
    );
    onPause('network');
    return details.isUnapplied === true;
  }
}
