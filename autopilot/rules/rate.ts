import { MINUTE_MS } from '../../src/domain/shared/time-units';

/** Counts by key, and starts again each minute. */
export class Rate {
  private readonly counts = new Map<string, number>();
  private endsAtMs = 0;

  constructor(
    private readonly most: number,
    private readonly now: () => number,
  ) {}

  isSpent(key = ''): boolean {
    if (this.now() >= this.endsAtMs) {
      this.counts.clear();
      this.endsAtMs = this.now() + MINUTE_MS;
    }
    return (this.counts.get(key) ?? 0) >= this.most;
  }

  /** False, and nothing is counted, if this minute's share is spent. */
  take(key = ''): boolean {
    if (this.isSpent(key)) return false;
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return true;
  }
}
