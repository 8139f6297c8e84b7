import { searchable } from '../shared/search';
import { bareStoreNumber } from '../shared/store-numbers';
import { LOST } from './lost-characters';
import type { ListedStore, Stores } from './stores';

/** A name that more stores share is the chain's. */
const MOST_NAMESAKES = 5;

const wordsIn = (text: string): string[] => searchable(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const isNumber = (word: string) => /^\d+$/.test(word);

const namesOf = ({ players }: ListedStore) => [
  ...new Set(players.flatMap(({ locationName, title }) => [locationName, title])),
];

/** `spelt` gives a name as the list would have it. */
function finder(
  stores: ListedStore[],
  numbered: (number: string) => ListedStore[],
  spelt: (name: string) => string,
): Stores['named'] {
  const byName = new Map<string, Set<ListedStore>>();
  const ownWords = new Map<ListedStore, Set<string>>();
  for (const store of stores) {
    const names = namesOf(store).map((name) => wordsIn(spelt(name)));
    ownWords.set(store, new Set(names.flat()));
    for (const key of names.map((words) => words.join(' ')))
      byName.set(key, (byName.get(key) ?? new Set<ListedStore>()).add(store));
  }
  return (text) => {
    const words = wordsIn(text);
    const exact = byName.get(words.join(' '));
    if (exact) return exact.size > MOST_NAMESAKES ? [] : [...exact];
    const [number, ...more] = new Set(words.filter(isNumber).map(bareStoreNumber));
    const others = words.filter((word) => !isNumber(word) && word !== 'store');
    if (!number || more.length || !others.length) return [];
    return numbered(number).filter((store) =>
      others.every((word) => ownWords.get(store)?.has(word)),
    );
  };
}

/** Finds a store by its whole name, or by its number with words of that name: "501 Madison". */
export function nameFinder(
  stores: ListedStore[],
  numbered: (number: string) => ListedStore[],
): Stores['named'] {
  const inWholeText = finder(stores, numbered, (name) => name);
  let inDamagedText: Stores['named'] | undefined;
  return (text) => {
    if (!text.includes(LOST)) return inWholeText(text);
    inDamagedText ??= finder(stores, numbered, (name) =>
      name.normalize().replace(/\P{ASCII}/gu, LOST),
    );
    return inDamagedText(text);
  };
}
