import type { User } from '../../src/domain/account/user';
import { playerKey, type Player } from '../../src/domain/players/player';
import { trackAccessPeriods } from '../access/track-access-periods';
import type { Context } from '../context';
import { apiOutageAfter, type ApiOutage } from '../rules/api-outage';
import { UsualCheckin } from '../rules/usual-checkin';
import type { Link } from '../storage/links';
import type { ApiClient } from '../upstream/api-client';
import { ApiTime } from './api-time';
import type { LinkSession } from './link-session';

const USER_KEPT_MS = 600_000;
const RECORD_MS = 60_000;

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

  constructor(
    private readonly context: Context,
    private readonly session: LinkSession,
  ) {
    this.api = session.api;
    this.apiTime = new ApiTime(context);
  }

  async read(link: Link): Promise<void> {
    const askedAtMs = this.context.clock.now();
    // A roll-out reads the list every few seconds, which history has no use for.
    const isForHistory =
      askedAtMs - this.recordedAtMs >= Math.min(this.context.pollMs, RECORD_MS) / 2;
    const reply = await this.session
      .signedIn(link, () => this.api.list({ withTracks: isForHistory }))
      .catch((error: unknown) => {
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
    if (!isForHistory) return;
    this.usualCheckin.learnFrom(rows);
    this.session.onList?.(rows, askedAtMs);
  }

  /** A list with its tracks that has not been recorded, once. */
  takeList(): Player[] | null {
    const rows = this.unrecorded;
    this.unrecorded = null;
    return rows;
  }

  /** Read again only for a link that is about to act, which does not wait for that to succeed. */
  async user(link: Link, isActing: boolean): Promise<User> {
    const { known } = this.session;
    if (!known) return this.session.signedIn(link, async (user) => user);
    if (!isActing || this.context.clock.now() - known.atMs <= USER_KEPT_MS) return known.user;
    return this.session.readUser(link).catch(() => known.user);
  }
}
