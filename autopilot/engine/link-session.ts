import type { User } from '../../src/domain/account/user';
import type { Player } from '../../src/domain/players/player';
import { asFailure, Failure } from '../../src/domain/shared/failure';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { ownerKey } from '../../src/ports/store';
import { nameOf } from '../app/log-changes';
import type { Context } from '../context';
import type { Link } from '../storage/links';
import { ApiClient } from '../upstream/api-client';

/** For one that only passes have used, on an instance that does not work its link. */
const IDLE_MS = 10 * MINUTE_MS;

export class PasswordRefused extends Error {}
export class UnreadablePassword extends Failure {}
export class OtherUser extends Failure {}

/** A link's sign-in at the API. Its plans and its passes share it, and so share one budget. */
export class LinkSession {
  readonly api: ApiClient;
  /** Whose it is, and when the API last said so. */
  known: { user: User; atMs: number } | null = null;
  /** Hears of each list that the link's poll reads with its tracks. */
  onList?: (rows: Player[], askedAtMs: number) => void;
  private signingIn?: Promise<User>;

  constructor(private readonly context: Context) {
    this.api = new ApiClient(context);
  }

  async readUser(link: Link): Promise<User> {
    const user = await this.api.user();
    if (ownerKey(user) !== link.userId)
      throw user.id ? new OtherUser('refused') : new Failure('bad-reply');
    this.known = { user, atMs: this.context.clock.now() };
    await this.context.storage.links.followEmail(link.userId, user.email);
    await this.context.storage.plans.nameAuthor(link.userId, nameOf(user));
    return user;
  }

  /** A sign-in is not used until the API has said whose it is: the address may have passed to another user. */
  async signedIn<T>(link: Link, call: (user: User) => Promise<T>): Promise<T> {
    try {
      if (this.api.isSignedIn && this.known) return await call(this.known.user);
    } catch (error) {
      if (asFailure(error).kind !== 'unauthenticated') throw error;
    }
    this.signingIn ??= this.signIn(link).finally(() => (this.signingIn = undefined));
    return call(await this.signingIn);
  }

  private async signIn(link: Link): Promise<User> {
    this.known = null;
    if (!this.api.isSignedIn) {
      const password = this.context.vault.open(link);
      if (password === null) throw new UnreadablePassword('refused');
      if (!(await this.api.signIn(link.email, password))) throw new PasswordRefused();
    }
    return this.readUser(link).catch((error: unknown) => {
      if (error instanceof OtherUser) this.api.forgetSignIn();
      throw error;
    });
  }
}

/** This instance's sign-ins, by user. */
export class LinkSessions {
  private readonly sessions = new Map<string, { session: LinkSession; usedAtMs: number }>();

  constructor(private readonly context: Context) {}

  of(userId: string): LinkSession {
    const session = this.sessions.get(userId)?.session ?? new LinkSession(this.context);
    this.sessions.set(userId, { session, usedAtMs: this.context.clock.now() });
    return session;
  }

  forget(userId: string): void {
    this.sessions.delete(userId);
  }

  /** But for those of these users. One from a time that has not come is from before the clock went back. */
  forgetIdle(working: ReadonlyMap<string, unknown>): void {
    const nowMs = this.context.clock.now();
    for (const [userId, { usedAtMs }] of this.sessions)
      if (!working.has(userId) && (usedAtMs > nowMs || nowMs - usedAtMs > IDLE_MS))
        this.forget(userId);
  }
}
