import {
  defer,
  EMPTY,
  merge,
  of,
  repeat,
  Subject,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import type { Clock } from '../../ports/clock';
import { settled, type Settled } from '../shared/stream';

const LANES = 4;
const TRIES_PER_JOB = 5;
const DEFAULT_PAUSE_MS = 5000;

/** Works through jobs four at a time. A 429 pauses every lane, and its job goes back in the queue. */
export class PacedQueue<Job, T> {
  private readonly waiting: { job: Job; tries: number }[];
  private pausedUntilMs = 0;
  private isCancelled = false;
  private readonly cancelled = new Subject<void>();

  constructor(
    jobs: Job[],
    private readonly work: (job: Job) => Observable<T>,
    private readonly clock: Clock,
    private readonly onPause: (isPaused: boolean) => void = () => {},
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
    if (pauseMs > 0) {
      return this.clock.after(pauseMs).pipe(
        tap(() => this.onPause(false)),
        takeUntil(this.cancelled),
        switchMap(() => EMPTY),
      );
    }
    const next = this.waiting.pop();
    if (!next) return EMPTY;
    return this.work(next.job).pipe(
      settled(),
      switchMap((result) => {
        const done = { job: next.job, result };
        const failure = result.status === 'failed' ? result.failure : null;
        if (failure?.kind !== 'rate-limited') return of(done);
        const untilMs = this.clock.now() + (failure.details.retryAfterMs ?? DEFAULT_PAUSE_MS);
        this.pausedUntilMs = Math.max(this.pausedUntilMs, untilMs);
        this.onPause(true);
        if (++next.tries >= TRIES_PER_JOB) return of(done);
        this.waiting.push(next);
        return EMPTY;
      }),
    );
  }
}
