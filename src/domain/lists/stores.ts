import type { Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { bareStoreNumber } from '../shared/store-numbers';

export interface ListedStore {
  number: string;
  players: Player[];
}

/** By `bareStoreNumber`: 42 and 0042 may be two stores. */
export type Stores = ReadonlyMap<string, ListedStore[]>;

export function storesOf(players: Player[]): Stores {
  const byNumber = groupBy(
    players.filter(({ storeNumber }) => storeNumber.trim()),
    ({ storeNumber }) => storeNumber.trim().toUpperCase(),
  );
  const stores = [...byNumber].map(([number, players]) => ({ number, players }));
  return groupBy(stores, ({ number }) => bareStoreNumber(number));
}

export const isStore = (number: string, stores: Stores): boolean =>
  stores.has(bareStoreNumber(number));

export const placeOf = ({ players: [player] }: ListedStore): string =>
  player?.locationName || player?.title || '';
