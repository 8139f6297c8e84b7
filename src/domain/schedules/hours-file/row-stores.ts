import type { AccountStores } from '../../lists/account-stores';
import type { Ask } from '../../lists/ask';
import { readCell, readName, underStoreHeading } from '../../lists/cell';
import { withDoubtsSettled } from '../../lists/doubts';
import { withLostCharactersSettled } from '../../lists/lost-characters';
import { storesMeant } from '../../lists/match';
import type { ListedStore } from '../../lists/stores';

export interface RowStores {
  found: ListedStore[];
  /** What is no store of this account. */
  unknown: string[];
}

/** An export puts a quote before what would be a formula. */
const unguarded = (cell: string) => cell.replace(/^'/, '');

/**
 * Finds each row's stores as a list's are found, given all the store cells. The name beside a
 * number tells apart two stores that have it.
 */
export function storeFinder(cells: string[], stores: AccountStores, askOnce: Ask) {
  const distinct = [...new Set(cells)];
  const settled = withLostCharactersSettled(distinct.map(unguarded), askOnce);
  const entries = new Map(
    distinct.map((cell, at) => {
      const text = settled[at]?.trim() ?? '';
      return [cell, readName(text, stores) ?? underStoreHeading(readCell(text, stores))];
    }),
  );
  const { taken, declined } = withDoubtsSettled([...entries.values()], askOnce);
  const [isTaken, isDeclined] = [new Set(taken), new Set(declined)];
  // A table that has kept its zeros means what it says.
  const keepsZeros = taken.some(({ numbers }) => numbers.some((number) => /^0\d/.test(number)));

  function numbered(number: string, named: ListedStore[]): ListedStore[] {
    const alike = stores.numbered(number);
    const both = alike.filter((store) => named.includes(store));
    const left = both.length ? both : alike;
    const exact = left.filter((store) => store.number === number.toUpperCase());
    return keepsZeros && exact.length ? exact : left;
  }

  /** Null until a question about the cell has its answer. */
  return (cell: string, name: string, ask: Ask): RowStores | null => {
    const entry = entries.get(cell);
    if (!entry?.text || !(isTaken.has(entry) || isDeclined.has(entry))) return null;
    const { numbers, named = [] } = entry;
    if (isDeclined.has(entry) || !(numbers.length + named.length))
      return { found: [], unknown: [cell] };
    if (!numbers.length) return { found: storesMeant(cell, named, ask), unknown: [] };

    const byName = numbers.length === 1 && name !== cell ? stores.named(name) : [];
    const result: RowStores = { found: [], unknown: [] };
    for (const number of numbers) {
      const alike = numbered(number, byName);
      // The number of one store stands beside the name of another.
      const rivals = alike.some((store) => byName.includes(store)) ? [] : byName;
      const text = byName.length ? `${number}, ${name}` : number;
      if (alike.length) result.found.push(...storesMeant(text, [...alike, ...rivals], ask));
      else result.unknown.push(number);
    }
    return result;
  };
}
