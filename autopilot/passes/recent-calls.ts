import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Clock } from '../../src/ports/clock';

/** Counts the calls of the last minute, each with what it was for. */
export class RecentCalls {
  private calls: { atMs: number; key: string }[] = [];

  constructor(private readonly clock: Clock) {}

  /** Without a key, all of them. */
  count(key?: string): number {
    const sinceMs = this.clock.now() - MINUTE_MS;
    if ((this.calls[0]?.atMs ?? Infinity) <= sinceMs)
      this.calls = this.calls.filter(({ atMs }) => atMs > sinceMs);
    return key === undefined
      ? this.calls.length
      : this.calls.filter((one) => one.key === key).length;
  }

  add(count = 1, key = ''): void {
    for (let left = count; left > 0; left--) this.calls.push({ atMs: this.clock.now(), key });
  }
}
