import { playerState } from '../players/player';
import type { AccountStores } from './account-stores';
import { asking, type Answers, type Ask, type Question } from './ask';
import type { Column } from './columns';
import { readColumn } from './reading';
import { storeLabel, type ListedStore } from './stores';

export interface ListMatch {
  matched: ListedStore[];
  /** What is no store of this account, as it was written. */
  unknown: string[];
  /** Titles, totals, other sheets and the like, which were not read for stores. */
  leftOut: string[];
  /** Those of the matched that have a player offline. */
  offline: ListedStore[];
  /** What each is about is left out until it has its answer. */
  questions: Question[];
}

/** Of stores that share a name, or differ only in their zeros. */
export function storesMeant(text: string, alike: ListedStore[], ask: Ask): ListedStore[] {
  if (alike.length === 1) return alike;
  const isNumberShared = new Set(alike.map(({ number }) => number)).size < alike.length;
  const idOf = ({ number, players: [player] }: ListedStore) =>
    (!isNumberShared && number) || `at ${player?.locationId ?? player?.foreignId}`;
  const answer = ask({
    id: `which ${text}`,
    text: `Which store is “${text}”?`,
    choices: [
      ...alike.map((store) => [idOf(store), storeLabel(store)] as const),
      ['*', alike.length > 2 ? 'All of them' : 'Both'],
    ],
  });
  return alike.filter((store) => answer === '*' || answer === idOf(store));
}

export const matchList = (column: Column, stores: AccountStores, answers: Answers): ListMatch =>
  asking(answers, (ask) => {
    const { entries, leftOut } = readColumn(column, stores, ask);
    // A list that has kept its zeros means what it says.
    const keepsZeros = entries.some(({ numbers }) => numbers.some((number) => /^0\d/.test(number)));

    const [matched, unknown] = [new Set<ListedStore>(), new Set<string>()];
    const take = (text: string, alike: ListedStore[]) =>
      alike.length
        ? storesMeant(text, alike, ask).forEach((store) => matched.add(store))
        : unknown.add(text);
    for (const { text, numbers, named = [] } of entries) {
      if (!numbers.length) take(text, named);
      for (const number of numbers) {
        const alike = stores.numbered(number);
        const exact = alike.filter((store) => store.number === number.toUpperCase());
        take(number, keepsZeros && exact.length ? exact : alike);
      }
    }
    return {
      matched: [...matched],
      unknown: [...unknown],
      leftOut,
      offline: [...matched].filter(({ players }) =>
        players.some((player) => playerState(player) === 'offline'),
      ),
    };
  });
