import type { User } from '../../src/domain/account/user';
import { playerKey, type Player } from '../../src/domain/players/player';
import { asFailure, Failure } from '../../src/domain/shared/failure';
import { ownerKey } from '../../src/ports/store';
import { trackAccessPeriods } from '../access/track-access-periods';
import { nameOf } from '../app/log-changes';
import type { Context } from '../context';
import { apiOutageAfter, type ApiOutage } from '../rules/api-outage';
import { UsualCheckin } from '../rules/usual-checkin';
import type { Link } from '../storage/links';
import { ApiClient } from '../upstream/api-client';
import { ApiTime } from './api-time';

const USER_KEPT_MS = 600_000;
const RECORD_MS = 60_000;

export class PasswordRefused extends Error {}
export class UnreadablePassword extends Failure {}
export class OtherUser extends Failure {}

/** What one link sees of the API: its user and their players. */
export class LinkView {
  readonly api: ApiClient;
  players: ReadonlyMap<string, Player> = new Map();
  readonly usualCheckin = new UsualCheckin();
  isCut = false;
  /** The last list could not be read. */
  hasFailed = false;
  /** When the last list was asked for. */
  readAtMs = -Infinity;
  apiOutage: ApiOutage | undefined;
  private readonly apiTime: ApiTime;
  private unrecorded: Player[] | null = null;
  private recordedAtMs = -Infinity;
  private known: { user: User; atMs: number } | null = null;

  constructor(private readonly context: Context) {
    this.api = new ApiClient(context);
    this.apiTime = new ApiTime(context);
  }

  async read(link: Link): Promise<void> {
    const askedAtMs = this.context.clock.now();
    // A roll-out reads the list every few seconds, which history has no use for.
    const isForHistory =
      askedAtMs - this.recordedAtMs >= Math.min(this.context.pollMs, RECORD_MS) / 2;
    const reply = await this.signedIn(link, () =>
      this.api.list({ withTracks: isForHistory }),
    ).catch((error: unknown) => {
      this.apiOutage = apiOutageAfter(this.apiOutage, false, askedAtMs);
      this.hasFailed = true;
      throw error;
    });
    this.hasFailed = false;
    const listing = this.apiTime.stamp(reply);
    const { rows, isCut } = listing;
    this.apiOutage = apiOutageAfter(this.apiOutage, rows.length > 0, askedAtMs);
    await trackAccessPeriods(this.context, link.userId, listing);
    if (isForHistory && listing.isSure) [this.unrecorded, this.recordedAtMs] = [rows, askedAtMs];
    // Tracks are most of a reply, and are kept only until they have been recorded.
    this.players = new Map(
      rows.map((player) => [playerKey(player), { ...player, track: null, lastFive: [] }]),
    );
    [this.readAtMs, this.isCut] = [askedAtMs, isCut];
    if (isForHistory) this.usualCheckin.learnFrom(rows);
  }

  /** A list with its tracks that has not been recorded, once. */
  takeList(): Player[] | null {
    const rows = this.unrecorded;
    this.unrecorded = null;
    return rows;
  }

  /** Read again only for a link that is about to act, which does not wait for that to succeed. */
  async user(link: Link, isActing: boolean): Promise<User> {
    const { known } = this;
    if (!known) return this.signedIn(link, async (user) => user);
    if (!isActing || this.context.clock.now() - known.atMs <= USER_KEPT_MS) return known.user;
    return this.readUser(link).catch(() => known.user);
  }

  private async readUser(link: Link): Promise<User> {
    const user = await this.api.user();
    if (ownerKey(user) !== link.userId)
      throw user.id ? new OtherUser('refused') : new Failure('bad-reply');
    this.known = { user, atMs: this.context.clock.now() };
    await this.context.storage.links.followEmail(link.userId, user.email);
    await this.context.storage.plans.nameAuthor(link.userId, nameOf(user));
    return user;
  }

  /** A sign-in is not used until the API has said whose it is: the address may have passed to another user. */
  private async signedIn<T>(link: Link, call: (user: User) => Promise<T>): Promise<T> {
    try {
      if (this.api.isSignedIn && this.known) return await call(this.known.user);
    } catch (error) {
      if (asFailure(error).kind !== 'unauthenticated') throw error;
    }
    this.known = null;
    if (!this.api.isSignedIn) {
      const password = this.context.vault.open(link);
      if (password === null) throw new UnreadablePassword('refused');
      if (!(await this.api.signIn(link.email, password))) throw new PasswordRefused();
    }
    const user = await this.readUser(link).catch((error: unknown) => {
      if (error instanceof OtherUser) this.api.forgetSignIn();
      throw error;
    });
    return call(user);
  }
}
