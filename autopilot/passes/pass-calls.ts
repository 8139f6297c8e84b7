import type { User } from '../../src/domain/account/user';
import { asFailure, causeOf, Failure } from '../../src/domain/shared/failure';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { Memo } from '../access/memo';
import type { Context } from '../context';
import { PasswordRefused, type LinkSession } from '../engine/link-session';
import { Refusal } from '../refusal';
import { passShareOf, type PassShare } from '../rules/pass-share';
import type { Link } from '../storage/links';
import type { ApiClient } from '../upstream/api-client';
import { RecentCalls } from './recent-calls';

const USER_KEPT_MS = MINUTE_MS;
const RETRY_MS = 10_000;
/** A mute or a mix: its command, its end, and the reads of the list that follow them. */
const EVENT_COST = 4;

const tooOften = (message: string) => new Refusal('too-often', message);

/** The cause, in words that fit whoever holds a pass. */
export function problemText(failure: Failure): string {
  if (failure.kind === 'rate-limited') return 'The music service is busy. Try again in a minute.';
  // Its own words may name the account.
  return ['refused', 'forbidden', 'unauthenticated'].includes(failure.kind)
    ? 'The music service turned this down. Ask your manager.'
    : `The music service could not be asked. ${causeOf(new Failure(failure.kind, { status: failure.details.status }))}`;
}

/** All that one link's passes ask of the API. It keeps them to their share of the link's budget. */
export class PassCalls {
  private readonly commands: RecentCalls;
  private readonly events: RecentCalls;
  private readonly users: Memo<User | Failure>;
  private pause: { untilMs: number; failure: Failure } | null = null;

  constructor(
    private readonly context: Context,
    private readonly session: LinkSession,
    private readonly instances: () => Promise<number>,
  ) {
    this.commands = new RecentCalls(context.clock);
    this.events = new RecentCalls(context.clock);
    this.users = new Memo(context.clock, USER_KEPT_MS);
  }

  async share({ health }: Link): Promise<PassShare> {
    const limits = [this.session.api.budget.lowestLimit, health.rateLimit ?? Infinity];
    return passShareOf({
      rateLimit: Math.min(...limits) < Infinity ? Math.min(...limits) : undefined,
      busyAtMs: health.busyAtMs,
      instances: await this.instances(),
      nowMs: this.context.clock.now(),
    });
  }

  /** As of a minute ago at most. A page that only looks makes do with the last that is known. */
  async maker(link: Link, isActing: boolean): Promise<User> {
    const { session, context } = this;
    const isFresh = () => context.clock.now() - (session.known?.atMs ?? -Infinity) < USER_KEPT_MS;
    const { known } = session;
    if (known && isFresh()) return known.user;
    const read = () =>
      this.ask(link, async (_, user) => (isFresh() ? user : session.readUser(link)));
    const answer = this.users.get('', () => read().catch(asFailure), RETRY_MS);
    if (known && !isActing) return known.user;
    const user = await answer;
    if (user instanceof Failure) throw user;
    return user;
  }

  /** Refuses a command that is past the share. One that is let in counts, whatever becomes of it. */
  async admit(link: Link, player: string, { isEvent = false } = {}): Promise<void> {
    const share = await this.share(link);
    const cost = Math.min(isEvent ? EVENT_COST : 1, share.inARoom);
    if (this.commands.count(player) + cost > share.inARoom)
      throw tooOften('This room has had many changes just now. Wait a minute, and try again.');
    if (
      this.commands.count() + cost > share.commands ||
      (isEvent && this.events.count() >= share.events)
    )
      throw tooOften('The music service is busy. Try again in a minute.');
    this.commands.add(cost, player);
    if (isEvent) this.events.add();
  }

  /** Throws only a `Failure`. After a throttle or a failed sign-in, nothing is asked for a while. */
  async ask<T>(link: Link, call: (api: ApiClient, user: User) => Promise<T>): Promise<T> {
    const { session, context } = this;
    if (this.pause && context.clock.now() < this.pause.untilMs) throw this.pause.failure;
    try {
      return await session.signedIn(link, (user) => call(session.api, user));
    } catch (error) {
      const failure = error instanceof PasswordRefused ? new Failure('refused') : asFailure(error);
      const waitMs = this.waitAfter(failure);
      if (waitMs) {
        const unsent = new Failure(failure.kind, { ...failure.details, isUnapplied: true });
        this.pause = { untilMs: context.clock.now() + waitMs, failure: unsent };
      }
      // Its own turn stops the link, and tells its user.
      if (error instanceof PasswordRefused) await context.storage.links.wake([link.userId]);
      throw failure;
    }
  }

  private waitAfter({ kind, details }: Failure): number {
    if (kind === 'rate-limited') return Math.min(details.retryAfterMs || MINUTE_MS, HOUR_MS);
    if (this.session.known) return 0;
    // Quick tries at a sign-in that was turned away could lock its user out.
    return ['forbidden', 'refused'].includes(kind) ? this.context.pollMs : RETRY_MS;
  }
}
