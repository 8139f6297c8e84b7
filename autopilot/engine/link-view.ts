import type { User } from '../../src/domain/account/user';
import { playerKey, type Player } from '../../src/domain/players/player';
import { asFailure, Failure } from '../../src/domain/shared/failure';
import { ownerKey } from '../../src/ports/store';
import { trackAccessPeriods } from '../access/track-access-periods';
import type { Context } from '../context';
import { LISTS_TO_LEAVE } from '../rules/access-periods';
import { apiOutageAfter, type ApiOutage } from '../rules/api-outage';
import type { Link } from '../storage/links';
import { ApiClient } from '../upstream/api-client';
import { ApiTime } from './api-time';

const USER_KEPT_MS = 600_000;
const RECORD_MS = 60_000;

export class PasswordRefused extends Error {}
export class UnreadablePassword extends Failure {}

/** What one link sees of the API: its user and their players. */
export class LinkView {
  readonly api: ApiClient;
  players: ReadonlyMap<string, Player> = new Map();
  /** When the last list was asked for. */
  readAtMs = -Infinity;
  apiOutage: ApiOutage | undefined;
  private readonly apiTime: ApiTime;
  private unrecorded: Player[] | null = null;
  private recordedAtMs = -Infinity;
  private isComplete = false;
  private known: { user: User; atMs: number } | null = null;
  private absences = new Map<string, number>();
  private absencesAtMs = -Infinity;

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
      this.api.list({ withLastFive: isForHistory }),
    ).catch((error: unknown) => {
      this.apiOutage = apiOutageAfter(this.apiOutage, false, askedAtMs);
      throw error;
    });
    const listing = this.apiTime.stamp(reply);
    const { rows, isCut, unreadable } = listing;
    this.apiOutage = apiOutageAfter(this.apiOutage, rows.length > 0, askedAtMs);
    await trackAccessPeriods(this.context, link.userId, listing);
    if (isForHistory && listing.isSure) [this.unrecorded, this.recordedAtMs] = [rows, askedAtMs];
    // Tracks are most of a reply, and are kept only until they have been recorded.
    this.players = new Map(
      rows.map((player) => [playerKey(player), { ...player, track: null, lastFive: [] }]),
    );
    [this.readAtMs, this.isComplete] = [askedAtMs, rows.length > 0 && !isCut && !unreadable];
  }

  /** A list with its tracks that has not been recorded, once. */
  takeList(): Player[] | null {
    const rows = this.unrecorded;
    this.unrecorded = null;
    return rows;
  }

  /** Read again only for a link that is about to act. */
  async user(link: Link, isActing: boolean): Promise<User> {
    const nowMs = this.context.clock.now();
    if (!this.known || (isActing && nowMs - this.known.atMs > USER_KEPT_MS)) {
      const user = await this.signedIn(link, () => this.api.user());
      this.known = { user, atMs: nowMs };
      await this.context.storage.links.followEmail(ownerKey(user), user.email);
    }
    // The address may have passed to another user.
    if (ownerKey(this.known.user) !== link.userId) throw new PasswordRefused();
    return this.known.user;
  }

  /**
   * Those of the players that three whole lists in a row have lacked. Access periods cannot tell
   * this: they count some empty lists too, and a plan may hold a player that has none.
   */
  goneOf(players: string[]): string[] {
    if (this.isComplete && this.absencesAtMs !== this.readAtMs) {
      const absent = players.filter((player) => !this.players.has(player));
      this.absences = new Map(
        absent.map((player) => [player, (this.absences.get(player) ?? 0) + 1]),
      );
      this.absencesAtMs = this.readAtMs;
    }
    return players.filter((player) => (this.absences.get(player) ?? 0) >= LISTS_TO_LEAVE);
  }

  private async signedIn<T>(link: Link, call: () => Promise<T>): Promise<T> {
    try {
      if (this.api.isSignedIn) return await call();
    } catch (error) {
      if (asFailure(error).kind !== 'unauthenticated') throw error;
    }
    const password = this.context.vault.open(link);
    if (password === null) throw new UnreadablePassword('refused');
    if (!(await this.api.signIn(link.email, password))) throw new PasswordRefused();
    this.known = null;
    return call();
  }
}
