import { stepsAMinute } from '../../src/domain/schedules/preview';
import type { Clock } from '../../src/ports/clock';

const WINDOW_MS = 60_000;
/** A reply tells of a limit within this many calls. */
const KEPT_WITHOUT_LIMIT = 6;
const RETRY_SHARE = 1 / 4;
/** A command, and its zone's mixes. */
export const FEWEST_CALLS = 2;

const ROUTES = {
  room: /^\/?v3\/player\/\d/,
  skip: /^\/?track\/skip\//,
  list: /^\/?v3\/player/,
  settings: /^\/?location_zone_player\//,
  switch: /^\/?v3\/station\/switch/,
  mixes: /^\/?custom_lists\//,
};

/** Of those, the ones whose limits say nothing of how fast a plan can be sent. */
const NOT_STEERING = ['list', 'room', 'skip'];

/** Undefined for the calls of signing in, whose throttle says nothing of the others. */
export const routeOf = (path: string): string | undefined =>
  Object.entries(ROUTES).find(([, pattern]) => pattern.test(path))?.[0];

/** Keeps to half of the API's rate limit, so that its user's own tabs still work. */
export class Budget {
  /** How many pages of the list have ever been asked for. */
  listCalls = 0;
  /** Requests a minute. Infinity for a route that has answered well and stated none. */
  private readonly limits = new Map<string, number>();
  private spentAtMs: number[] = [];
  private listedAtMs: number[] = [];
  private retriedAtMs: number[] = [];

  constructor(private readonly clock: Clock) {}

  /** The lowest of the routes that steer. The list's stands in until one of those has answered. */
  get limit(): number | undefined {
    const steering = [...this.limits].flatMap(([route, limit]) =>
      NOT_STEERING.includes(route) ? [] : limit,
    );
    const limit = steering.length ? Math.min(...steering) : this.limits.get('list');
    return limit === Infinity ? undefined : limit;
  }

  /** Of any route. Infinity while none has stated one. */
  get lowestLimit(): number {
    return Math.min(...this.limits.values());
  }

  spend(route: string | undefined): void {
    if (route === 'list') {
      this.listCalls++;
      this.listedAtMs = this.withNow(this.listedAtMs);
      // Commands need a fresh list, so one that used up the budget would hold them back for ever.
      const mostCounted = Math.min(this.aMinute() / 2, this.aMinute() - FEWEST_CALLS);
      if (this.listedAtMs.length > mostCounted) return;
    }
    if (route) this.spentAtMs = this.withNow(this.spentAtMs);
  }

  noteRetry(): void {
    this.retriedAtMs = this.withNow(this.retriedAtMs);
  }

  learnFrom(route: string | undefined, { headers, ok }: Response): void {
    const limit = Number(headers.get('X-RateLimit-Limit'));
    if (route && (limit > 0 || (ok && !this.limits.has(route))))
      this.limits.set(route, limit > 0 ? limit : Infinity);
  }

  /** How many calls other than the list's may be made now. */
  left(): number {
    this.spentAtMs = this.recent(this.spentAtMs);
    return this.aMinute() - this.spentAtMs.length;
  }

  /** How many of those may be second or later tries. */
  retriesLeft(): number {
    this.retriedAtMs = this.recent(this.retriedAtMs);
    return Math.max(Math.floor(this.aMinute() * RETRY_SHARE), 1) - this.retriedAtMs.length;
  }

  /** When a few more calls may be made, or another retry. */
  refillAtMs(isForRetries: boolean): number {
    const freedAtMs = (spent: number[], lacking: number) =>
      lacking > 0 ? (spent[lacking - 1] ?? 0) + WINDOW_MS : this.clock.now();
    const [calls, retries] = [Math.ceil(FEWEST_CALLS - this.left()), 1 - this.retriesLeft()];
    return Math.max(
      freedAtMs(this.spentAtMs, calls),
      freedAtMs(this.retriedAtMs, isForRetries ? retries : 0),
    );
  }

  private aMinute(): number {
    return this.limit === undefined ? Infinity : stepsAMinute(this.limit);
  }

  private recent(times: number[]): number[] {
    return times.filter((ms) => ms > this.clock.now() - WINDOW_MS);
  }

  private withNow(times: number[]): number[] {
    const kept = this.limit === undefined ? times.slice(1 - KEPT_WITHOUT_LIMIT) : times;
    return [...this.recent(kept), this.clock.now()];
  }
}
