import type { Observable } from 'rxjs';

export abstract class Clock {
  /** Epoch milliseconds on this computer. */
  abstract now(): number;
  /** Emits once, then completes. */
  abstract after(ms: number): Observable<unknown>;
}

/** The web host's time, for when the API hides its own. */
export abstract class HostClock {
  /** How far it is ahead of this computer's. */
  abstract skewMs(): Observable<number>;
}
