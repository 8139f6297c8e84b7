import { Observable } from 'rxjs';
import type { Clock } from '../ports/clock';
import { START_S } from './builders';

export class FakeClock implements Clock {
  private timeMs = START_S * 1000;
  private readonly timers = new Set<{ dueMs: number; fire: () => void }>();

  get timerCount(): number {
    return this.timers.size;
  }

  now(): number {
    return this.timeMs;
  }

  after(ms: number): Observable<unknown> {
    return new Observable((subscriber) => {
      const timer = {
        dueMs: this.timeMs + ms,
        fire() {
          subscriber.next(0);
          subscriber.complete();
        },
      };
      this.timers.add(timer);
      return () => this.timers.delete(timer);
    });
  }

  /** Runs every timer that falls due, in order. With no time, it delivers the replies in flight. */
  advance(ms = 0): void {
    const endMs = this.timeMs + ms;
    for (let next = this.earliest(); next && next.dueMs <= endMs; next = this.earliest()) {
      this.timers.delete(next);
      this.timeMs = Math.max(this.timeMs, next.dueMs);
      next.fire();
    }
    this.timeMs = endMs;
  }

  /** Time passes and the timers stand still, as in a closed laptop. */
  sleep(ms: number): void {
    this.timeMs += ms;
    this.timers.forEach((timer) => (timer.dueMs += ms));
  }

  private earliest() {
    return [...this.timers].sort((a, b) => a.dueMs - b.dueMs)[0];
  }
}
