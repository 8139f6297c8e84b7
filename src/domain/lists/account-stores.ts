import { playerKey, type Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { bareStoreNumber } from '../shared/store-numbers';
import { nameFinder } from './names';
import type { ListedStore, Stores } from './stores';

export interface AccountStores extends Stores {
  /** 42 and 0042 may be two stores, and either number finds both. */
  numbered(number: string): ListedStore[];
}

const numberOf = (player?: Player) => player?.storeNumber.trim().toUpperCase() ?? '';

const numberOrPlace = (player: Player) =>
  numberOf(player) || `at ${player.locationId ?? playerKey(player)}`;

/** The players that have the same `keyOf` are one store. */
export function storesOf(all: Player[], keyOf = numberOrPlace): AccountStores {
  const places = groupBy(all, keyOf);
  const stores = [...places.values()].map((players) => ({ number: numberOf(players[0]), players }));
  const byNumber = groupBy(
    stores.filter(({ number }) => number),
    ({ number }) => bareStoreNumber(number),
  );
  const numbered = (number: string) => byNumber.get(bareStoreNumber(number)) ?? [];
  // Made on first use: the players change with each poll, and most lists hold no name.
  let find: Stores['named'] | undefined;
  return {
    numbered,
    has: (number) => numbered(number).length > 0,
    mostDigits: Math.max(
      0,
      ...[...byNumber.keys()].map((key) => /^\d*/.exec(key)?.[0].length ?? 0),
    ),
    named: (text) => (/\p{L}/u.test(text) ? (find ??= nameFinder(stores, numbered))(text) : []),
  };
}
