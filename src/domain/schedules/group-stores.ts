import { playerKey, type Player } from '../players/player';
import { storeNameOf } from '../players/room-name';
import { counted, namesText } from '../shared/text';
import { placeKeyOf } from './planner';

export interface GroupStore {
  key: string;
  name: string;
  rooms: Player[];
}

/** Each player's store, by `playerKey`. */
export type StoreIndex = ReadonlyMap<string, GroupStore>;

export const WHOLE_STORES =
  'A shared group includes every room of its stores, even rooms that are added later.';

// Each of 500 groups asks about the same 5,000 players.
const indexes = new WeakMap<Player[], StoreIndex>();

export function storeIndexOf(players: Player[]): StoreIndex {
  const known = indexes.get(players);
  if (known) return known;
  const [stores, index] = [new Map<string, GroupStore>(), new Map<string, GroupStore>()];
  for (const player of players) {
    const key = placeKeyOf(player);
    const store = stores.get(key) ?? { key, name: storeNameOf(player), rooms: [] };
    store.rooms.push(player);
    stores.set(key, store);
    index.set(playerKey(player), store);
  }
  indexes.set(players, index);
  return index;
}

export const storesIn = (keys: string[], index: StoreIndex): GroupStore[] => [
  ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
];

/** What some players become as a shared group. */
export interface Sharing {
  /** Those that the account has. */
  players: string[];
  stores: GroupStore[];
  /** How the group differs from the players. */
  notes: string[];
}

export function sharingOf(keys: string[], index: StoreIndex): Sharing {
  const players = keys.filter((key) => index.has(key));
  const stores = storesIn(players, index);
  const named = new Set(players);
  const added = stores.flatMap(({ rooms }) => rooms.filter((room) => !named.has(playerKey(room))));
  const gone = keys.length - players.length;
  const are = gone === 1 ? 'is' : 'are';
  const notes = [
    added.length > 0 &&
      `${WHOLE_STORES} That adds ${counted(added.length, 'room')}: ${namesText(added.map(({ title }) => title))}.`,
    gone > 0 && `${counted(gone, 'room')} ${are} no longer in your account, and ${are} left out.`,
  ].filter((note) => note !== false);
  return { players, stores, notes };
}

/** Stores by their keys. An edit is kept as this, so that it can be laid over a colleague's. */
interface StoreChanges {
  added: string[];
  removed: string[];
}

/** A player that the index lacks stays: its store may have opened since the players were read. */
export function playersAfter(
  keys: string[],
  { added, removed }: StoreChanges,
  index: StoreIndex,
): string[] {
  const [adding, removing] = [new Set(added), new Set(removed)];
  const kept = keys.filter((key) => !removing.has(index.get(key)?.key ?? ''));
  const joined = [...index].flatMap(([player, { key }]) => (adding.has(key) ? player : []));
  return [...new Set([...kept, ...joined])];
}

/** The changes once these stores are in, or out of, a group that had `before`. */
export function withStores(
  { added, removed }: StoreChanges,
  before: GroupStore[],
  stores: GroupStore[],
  areIn: boolean,
): StoreChanges {
  const had = new Set(before.map(({ key }) => key));
  const [adding, removing] = [new Set(added), new Set(removed)];
  const [own, opposite] = areIn ? [adding, removing] : [removing, adding];
  for (const { key } of stores) {
    opposite.delete(key);
    if (had.has(key) !== areIn) own.add(key);
  }
  return { added: [...adding], removed: [...removing] };
}
