import { map, repeat, type Observable } from 'rxjs';
import type { Clock } from '../../ports/clock';

/** Time for views that show it passing. */
export class Ticker {
  constructor(private readonly clock: Clock) {}

  now(): number {
    return this.clock.now();
  }

  every(ms: number): Observable<number> {
    return this.clock.after(ms).pipe(
      repeat(),
      map(() => this.clock.now()),
    );
  }
}
