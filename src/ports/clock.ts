import type { Observable } from 'rxjs';

export abstract class Clock {
  /** Epoch milliseconds on this computer. */
  abstract now(): number;
  /** Emits once, then completes. */
  abstract after(ms: number): Observable<unknown>;
}
