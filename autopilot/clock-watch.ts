import type { Transport } from '../src/adapters/http/exchange';
import { HOUR_MS } from '../src/domain/shared/time-units';
import type { Clock } from '../src/ports/clock';
import { agree, type ClockFault } from './rules/clock-fault';

/** A smaller step back only makes a poll that much later. */
const STEP_BACK_MS = 10_000;

/**
 * Whether the machine's clock can be trusted. Each clock is held as its offset from the monotonic
 * one, which stays the same while it runs true.
 */
export class ClockWatch {
  /** The machine's at the start, or after a step that brought it nearer to the API's. */
  private trustedOffsetMs: number;
  /** The API's by its last reply, and the machine's at that moment. */
  private heard?: { apiOffsetMs: number; ownOffsetMs: number };
  private answeredAtMs = -Infinity;
  private last: { nowMs: number; offsetMs: number };
  private stepsBack = 0;

  constructor(
    private readonly clock: Clock,
    private readonly monotonicNow: () => number,
  ) {
    this.trustedOffsetMs = this.offsetMs();
    this.last = { nowMs: clock.now(), offsetMs: this.trustedOffsetMs };
  }

  /** The same transport, whose replies now tell the API's time. */
  listeningTo(transport: Transport): Transport {
    return {
      fetch: async (url, init) => {
        const response = await transport.fetch(url, init);
        // A gateway's error page has the gateway's time.
        if (response.ok) this.hear(Date.parse(response.headers.get('Date') ?? ''));
        return response;
      },
    };
  }

  fault(): ClockFault | undefined {
    const { heard, trustedOffsetMs } = this;
    const offsetMs = this.offsetMs();
    if (heard && agree(offsetMs, heard.apiOffsetMs)) return undefined;
    const beforeMs = heard?.ownOffsetMs ?? trustedOffsetMs;
    if (!agree(offsetMs, beforeMs)) return { kind: 'leapt', aheadMs: offsetMs - beforeMs };
    return heard && { kind: 'differs', aheadMs: offsetMs - heard.apiOffsetMs };
  }

  /** Whether anything may be deleted for its age. A clock can be wrong from the start, so that takes a reply. */
  isConfirmed(): boolean {
    return !this.fault() && Math.abs(this.clock.now() - this.answeredAtMs) <= HOUR_MS;
  }

  /** The machine's time without a leap that the API has not confirmed. For telling how long something has lasted. */
  steadyNow(): number {
    const hasLeapt = this.fault() && !agree(this.offsetMs(), this.trustedOffsetMs);
    return hasLeapt ? Math.round(this.monotonicNow() + this.trustedOffsetMs) : this.clock.now();
  }

  /** How often the clock has been seen to go back, which leaves every timer on it late. */
  countStepsBack(): number {
    const [nowMs, offsetMs] = [this.clock.now(), this.offsetMs()];
    const stepMs = Math.min(nowMs - this.last.nowMs, offsetMs - this.last.offsetMs);
    if (stepMs < -STEP_BACK_MS) this.stepsBack++;
    this.last = { nowMs, offsetMs };
    return this.stepsBack;
  }

  private offsetMs(): number {
    return this.clock.now() - this.monotonicNow();
  }

  private hear(dateMs: number): void {
    this.answeredAtMs = this.clock.now();
    if (!dateMs) return;
    const [apiOffsetMs, ownOffsetMs] = [dateMs - this.monotonicNow(), this.offsetMs()];
    this.heard = { apiOffsetMs, ownOffsetMs };
    const isNearer =
      Math.abs(ownOffsetMs - apiOffsetMs) < Math.abs(this.trustedOffsetMs - apiOffsetMs);
    if (isNearer) this.trustedOffsetMs = ownOffsetMs;
  }
}
