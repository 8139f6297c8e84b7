import { createHash } from 'node:crypto';
import type { User } from '../../src/domain/account/user';
import { asFailure, isUsersInput } from '../../src/domain/shared/failure';
import type { Clock } from '../../src/ports/clock';
import { ownerKey } from '../../src/ports/store';
import type { Context } from '../context';
import { notYours, Problem } from '../http/problem';
import { ApiClient } from '../upstream/api-client';
import { trackAccessPeriods } from './track-access-periods';
import { placesOf } from './visible-players';

const USER_KEPT_MS = 60_000;
const PLAYERS_KEPT_MS = 600_000;
/** A player that the remembered list lacks may be new, so the list is then read again, this often at most. */
const RELIST_MS = 10_000;

/** Each player's `placeKeyOf`. */
type Owned = ReadonlyMap<string, string>;

export interface Caller {
  user: User;
  userId: string;
  tokenHash: string;
  /** By `playerKey`. */
  players(): Promise<Owned>;
  /** The same, after making sure that all of these are among them. */
  owning(players: string[]): Promise<Owned>;
}

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Answers by key for a while. Those who ask meanwhile share one call, and a failure is not kept. */
class Memo<T> {
  private readonly entries = new Map<string, { atMs: number; answer: Promise<T> }>();

  constructor(
    private readonly clock: Clock,
    private readonly keptMs: number,
  ) {}

  get(key: string, ask: () => Promise<T>, maxAgeMs = this.keptMs): Promise<T> {
    const nowMs = this.clock.now();
    for (const [other, { atMs }] of this.entries)
      if (nowMs - atMs >= (other === key ? maxAgeMs : this.keptMs)) this.entries.delete(other);
    const entry = this.entries.get(key) ?? { atMs: nowMs, answer: ask() };
    this.entries.set(key, entry);
    entry.answer.catch(() => this.entries.get(key) === entry && this.entries.delete(key));
    return entry.answer;
  }
}

/** Autopilot has no accounts: the API says who holds a token, and which players are theirs. */
export class Callers {
  private readonly users: Memo<User>;
  private readonly lists: Memo<Owned>;

  constructor(private readonly context: Context) {
    this.users = new Memo(context.clock, USER_KEPT_MS);
    this.lists = new Memo(context.clock, PLAYERS_KEPT_MS);
  }

  async of(authorization = ''): Promise<Caller> {
    const token = /^Bearer ([!-~]+)$/i.exec(authorization)?.[1];
    if (!token) throw new Problem(401, 'Unauthenticated.');
    const tokenHash = hashOf(token);
    const api = () => new ApiClient(this.context, token);
    const user = await this.users
      .get(tokenHash, async () => {
        const read = await api().user();
        await this.context.storage.links.followEmail(ownerKey(read), read.email);
        return read;
      })
      .catch((error: unknown) => {
        throw isUsersInput(asFailure(error)) ? new Problem(401, 'Unauthenticated.') : error;
      });

    const userId = ownerKey(user);
    const read = async (): Promise<Owned> => {
      const listing = await api().list();
      await trackAccessPeriods(this.context, userId, listing);
      return placesOf(listing.rows);
    };
    const listed = (maxAgeMs?: number) => this.lists.get(tokenHash, read, maxAgeMs);
    // One request goes by one list, so that none is read while it has the database locked.
    let latest: Promise<Owned> | undefined;
    // An empty list may be a passing fault.
    const players = () =>
      (latest ??= listed().then((owned) => (owned.size ? owned : listed(RELIST_MS))));

    async function owning(wanted: string[]): Promise<Owned> {
      const strangerTo = (owned: Owned) => wanted.find((player) => !owned.has(player));
      if (strangerTo(await players())) latest = listed(RELIST_MS);
      const owned = await players();
      const stranger = strangerTo(owned);
      if (stranger) throw notYours(stranger);
      return owned;
    }

    return { user, userId, tokenHash, players, owning };
  }
}
