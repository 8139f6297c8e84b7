import { defer, map, merge, NEVER, of, repeat, switchMap, tap, type Observable } from 'rxjs';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import { settled } from './stream';

const LONGEST_RETRY_AFTER_MS = 600_000;

export interface Poll<T> {
  fetch: () => Observable<T>;
  /** Asked after each reply. */
  waitMs: (lastFailed: boolean) => number;
  /** Drops what is in flight, and starts again after this many milliseconds. */
  restart$?: Observable<number>;
  /** Before the first fetch. By default, none. */
  firstWaitMs?: number;
  /** Whether to go on in a hidden tab. */
  worksUnseen?: () => boolean;
}

export class Poller {
  constructor(
    private readonly clock: Clock,
    private readonly page: Page,
  ) {}

  /** Fetches now and after each reply, rests while hidden, and fetches at once on return. */
  poll<T>({ fetch, waitMs, restart$ = NEVER, firstWaitMs = 0, worksUnseen }: Poll<T>) {
    const pause = (ms: number) =>
      this.clock
        .after(ms)
        .pipe(switchMap(() => (this.page.isVisible() || worksUnseen?.() ? of(null) : NEVER)));

    let failure: Failure | null = null;
    const askedMs = () => Math.min(failure?.details.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS);
    const loop$ = defer(fetch).pipe(
      settled(),
      tap((result) => (failure = result.status === 'failed' ? result.failure : null)),
      repeat({ delay: () => pause(Math.max(askedMs(), waitMs(failure !== null))) }),
    );

    return merge(restart$, this.page.resumed$.pipe(map(() => 0)), of(firstWaitMs)).pipe(
      switchMap((ms) => (ms ? pause(ms).pipe(switchMap(() => loop$)) : loop$)),
    );
  }
}
