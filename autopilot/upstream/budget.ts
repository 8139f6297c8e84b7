import { stepsAMinute } from '../../src/domain/schedules/preview';
import type { Clock } from '../../src/ports/clock';

const WINDOW_MS = 60_000;
/** A reply tells of a limit within this many calls. */
const KEPT_WITHOUT_LIMIT = 6;

/** Keeps to half of the API's rate limit, so that its user's own tabs still work. */
export class Budget {
  /** Requests a minute, once a reply has said. */
  limit: number | undefined;
  private spentAtMs: number[] = [];

  constructor(private readonly clock: Clock) {}

  spend(): void {
    this.spentAtMs.push(this.clock.now());
    if (this.limit === undefined) this.spentAtMs = this.spentAtMs.slice(-KEPT_WITHOUT_LIMIT);
  }

  learnFrom({ headers }: Response): void {
    this.limit = Number(headers.get('X-RateLimit-Limit')) || this.limit;
  }

  /** How many calls other than the list's may be made now. */
  left(): number {
    this.spentAtMs = this.spentAtMs.filter((ms) => ms > this.clock.now() - WINDOW_MS);
    return this.limit === undefined ? Infinity : stepsAMinute(this.limit) - this.spentAtMs.length;
  }

  /** When a few more may be. */
  refillAtMs(): number {
    const lacking = Math.ceil(2 - this.left());
    return lacking > 0 ? (this.spentAtMs[lacking - 1] ?? 0) + WINDOW_MS : this.clock.now();
  }
}
