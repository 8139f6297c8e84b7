import type { Clock } from '../../src/ports/clock';

/** Answers by key for a while. Those who ask meanwhile share one call, and a failure is not kept. */
export class Memo<T> {
  private readonly entries = new Map<string, { atMs: number; answer: Promise<T> }>();

  constructor(
    private readonly clock: Clock,
    private readonly keptMs: number,
  ) {}

  get(key: string, ask: () => Promise<T>, maxAgeMs = this.keptMs): Promise<T> {
    const nowMs = this.clock.now();
    // An answer from a time that has not come was given before the clock went back.
    for (const [other, { atMs }] of this.entries)
      if (atMs > nowMs || nowMs - atMs >= (other === key ? maxAgeMs : this.keptMs))
        this.entries.delete(other);
    const entry = this.entries.get(key) ?? { atMs: nowMs, answer: ask() };
    this.entries.set(key, entry);
    entry.answer.catch(() => this.entries.get(key) === entry && this.entries.delete(key));
    return entry.answer;
  }
}
