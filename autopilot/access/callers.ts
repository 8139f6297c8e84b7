import { createHash } from 'node:crypto';
import type { User } from '../../src/domain/account/user';
import { playerKey, type Player } from '../../src/domain/players/player';
import { roomNameOf, storeNameOf } from '../../src/domain/players/room-name';
import { asFailure } from '../../src/domain/shared/failure';
import { ownerKey } from '../../src/ports/store';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import { ApiClient } from '../upstream/api-client';
import { isOwnRefusal } from '../upstream/own-refusal';
import { Memo } from './memo';
import { trackAccessPeriods } from './track-access-periods';
import { placesOf } from './visible-players';

const USER_KEPT_MS = 60_000;
const LIST_AGE_MS = { read: 600_000, write: 60_000 };
/** A player that the remembered list lacks may be new, so the list is then read again, this often at most. */
const RELIST_MS = 10_000;

/** A user's players by `playerKey`, each with its `placeKeyOf`. */
export type OwnPlayers = ReadonlyMap<string, string>;

interface Names {
  store: string;
  room: string;
}

const namesIn = (rows: Player[]): ReadonlyMap<string, Names> =>
  new Map(rows.map((row) => [playerKey(row), { store: storeNameOf(row), room: roomNameOf(row) }]));

export interface Caller {
  user: User;
  userId: string;
  tokenHash: string;
  /** A `read` pass, which stands for its maker in its own players. */
  isPass?: true;
  /** Refuses if any of `required` is not among them. It may ask the API, so it comes before a transaction. */
  players(required?: string[]): Promise<OwnPlayers>;
  /** By the list that `players` last gave. */
  namesOf(player: string): Names;
}

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export const notYours = (player: string): Refusal =>
  new Refusal('forbidden', `One of these rooms is not in your account (${player}).`, {
    field: 'players',
  });

const unauthenticated = () => new Refusal('unauthenticated', 'Unauthenticated.');

/** Autopilot has no accounts: the API says who holds a token, and which players are theirs. */
export class Callers {
  private readonly users: Memo<User>;
  private readonly lists: Memo<{
    players: OwnPlayers;
    names: ReadonlyMap<string, Names>;
    askedAtMs: number;
  }>;

  constructor(private readonly context: Context) {
    this.users = new Memo(context.clock, USER_KEPT_MS);
    this.lists = new Memo(context.clock, LIST_AGE_MS.read);
  }

  async of(token: string | undefined, purpose: keyof typeof LIST_AGE_MS): Promise<Caller> {
    if (!token) throw unauthenticated();
    const { context } = this;
    const tokenHash = hashOf(token);
    const api = () => new ApiClient(context, token);
    const user = await this.users
      .get(tokenHash, async () => {
        const read = await api().user();
        await context.storage.links.followEmail(ownerKey(read), read.email);
        return read;
      })
      .catch((error: unknown) => {
        throw isOwnRefusal(asFailure(error)) ? unauthenticated() : error;
      });
    const userId = ownerKey(user);

    const listed = (maxAgeMs: number) =>
      this.lists.get(
        tokenHash,
        async () => {
          const [askedAtMs, listing] = [context.clockWatch.steadyNow(), await api().list()];
          await trackAccessPeriods(context, userId, listing);
          return { players: placesOf(listing.rows), names: namesIn(listing.rows), askedAtMs };
        },
        maxAgeMs,
      );

    let names: ReadonlyMap<string, Names> | undefined;
    const namesOf = (player: string) =>
      names?.get(player) ?? { store: `Player ${player}`, room: '' };

    async function players(required: string[] = []): Promise<OwnPlayers> {
      const strangerTo = (own: OwnPlayers) => required.find((player) => !own.has(player));
      let list = await listed(LIST_AGE_MS[purpose]);
      const moved = await context.storage.accessPeriods.movedSince(userId, list.askedAtMs);
      // It may have been sold. A newer list, which another request has asked for, will do.
      if (moved.some((player) => list.players.has(player)))
        list = await listed(context.clockWatch.steadyNow() - list.askedAtMs);
      // An empty list may be a passing fault.
      else if (!list.players.size || strangerTo(list.players)) list = await listed(RELIST_MS);
      const stranger = strangerTo(list.players);
      if (stranger) throw notYours(stranger);
      names = list.names;
      return list.players;
    }

    return { user, userId, tokenHash, players, namesOf };
  }
}
