import { catchError, defer, map, of, share, type Observable } from 'rxjs';
import type { Clock, HostClock } from '../../ports/clock';
import type { ReleaseFeed } from '../../ports/release-feed';
import { dateOf, exchange, type Transport } from '../http/exchange';

const LIMIT_MS = 5000;
const SKEW_TRUSTED_MS = 600_000;

/** Our own `/version.txt`: the published version and, in its reply's date, a clock to trust. */
export class VersionFile implements ReleaseFeed, HostClock {
  private skew: { ms: number; measuredAt: number } | null = null;

  private readonly answer$ = defer(() =>
    exchange(this.transport, this.clock, {
      url: `/version.txt?timestamp=${this.clock.now()}`,
      limitMs: LIMIT_MS,
    }),
  ).pipe(
    map((answer) => {
      const now = this.clock.now();
      this.skew = { ms: (dateOf(answer) ?? now) - now, measuredAt: now };
      return answer;
    }),
    share(),
  );

  constructor(
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  version(): Observable<string> {
    return this.answer$.pipe(map(({ response, text }) => (response.ok ? text.trim() : '')));
  }

  skewMs(): Observable<number> {
    const isFresh =
      this.skew && Math.abs(this.clock.now() - this.skew.measuredAt) < SKEW_TRUSTED_MS;
    const measured$: Observable<unknown> = isFresh ? of(null) : this.answer$;
    return measured$.pipe(
      catchError(() => of(null)),
      map(() => this.skew?.ms ?? 0),
    );
  }
}
