import type { Player } from '../players/player';

export interface ListedStore {
  /** Empty for a location that has none. */
  number: string;
  players: Player[];
}

/** The stores that a list could mean. */
export interface Stores {
  has(number: string): boolean;
  /** How many digits the longest number has. */
  mostDigits: number;
  /** Those that go by this name. */
  named(text: string): ListedStore[];
}

const MOST_LIKELY_DIGITS = 5;

/** Where there is no account to look in. */
export const ANY_STORE: Stores = {
  has: (number) => /^\d+$/.test(number) && number.length <= MOST_LIKELY_DIGITS,
  mostDigits: MOST_LIKELY_DIGITS,
  named: () => [],
};

export const storeLabel = ({ number, players: [player] }: ListedStore): string =>
  [number, player?.locationName || player?.title].filter(Boolean).join(': ');
