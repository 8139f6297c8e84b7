import { bareStoreNumber } from '../shared/store-numbers';
import { isClear, readCell, type Entry } from './cell';
import { cellAt } from './column-cells';
import { headingRank } from './header';
import type { Stores } from './stores';
import type { Table } from './table';

const SAMPLED_ROWS = 500;

interface Candidate {
  index: number;
  /** Zero for an unlikely column, one for a possible one, and more for one headed as the store. */
  rank: number;
  holdsStore: boolean;
}

const namesStore = ({ named, numbers }: Entry, stores: Stores) =>
  Boolean(named) || numbers.some((number) => stores.has(number));

function candidateAt(index: number, table: Table, isOnly: boolean, stores: Stores): Candidate {
  const cells = table.rows
    .slice(0, SAMPLED_ROWS)
    .map((row) => cellAt(index, row, table))
    .filter(Boolean);
  const entries = cells.map((cell) => readCell(cell, stores));
  const holdsStore = entries.some((entry) => namesStore(entry, stores));
  const ranked = (rank: number | boolean) => ({ index, rank: Number(rank), holdsStore });

  const heading = table.header[index] ?? '';
  if (headingRank(heading)) return ranked(table.isHeaderDoubtful ? 1 : 1 + headingRank(heading));
  // Under any other heading, numbers are as likely seats or volumes. Names speak for themselves.
  if (heading) return ranked(entries.filter(({ named }) => named).length > entries.length / 2);
  const countsRows = cells.length > 1 && cells.every((cell, row) => cell === String(row + 1));
  const couldBeStore = (entry: Entry) =>
    isClear(entry) && entry.numbers.some(({ length }) => length <= stores.mostDigits);
  return ranked((isOnly || !countsRows) && (holdsStore || entries.some(couldBeStore)));
}

const numbersOf = ({ named, numbers }: Entry) =>
  (named?.map(({ number }) => number) ?? numbers).map(bareStoreNumber);

/** Whether `test` holds for the two columns' entries in any row. */
const inSomeRow = (
  table: Table,
  [one, other]: [number, number],
  stores: Stores,
  test: (isSame: boolean, theirs: Entry) => boolean,
) =>
  table.rows.some((row) => {
    const read = (index: number) => readCell(cellAt(index, row, table), stores);
    const [ours, theirs] = [numbersOf(read(one)), read(other)];
    const isSame = theirs.named
      ? numbersOf(theirs).some((number) => ours.includes(number))
      : numbersOf(theirs).join() === ours.join();
    return test(isSame, theirs);
  });

/** The other columns that are headed as the store, and name another in some row. */
export const headingsPassedOver = (table: Table, index: number, stores: Stores): string[] =>
  table.header.filter(
    (heading, other) =>
      other !== index &&
      headingRank(heading) > 0 &&
      inSomeRow(
        table,
        [index, other],
        stores,
        (isSame, theirs) => !isSame && namesStore(theirs, stores),
      ),
  );

/** `index` is null where more than one column could be meant, or none. */
export function likelyColumn(
  table: Table,
  indexes: number[],
  stores: Stores,
): { index: number | null; mayHoldStores: boolean } {
  const isOnly = indexes.length === 1;
  const candidates = indexes.map((index) => candidateAt(index, table, isOnly, stores));
  const [best, ...others] = candidates.sort((a, b) => b.rank - a.rank);
  if (!best?.rank) return { index: null, mayHoldStores: false };
  const isRival = ({ index, rank, holdsStore }: Candidate) =>
    (holdsStore && !best.holdsStore) ||
    (rank === best.rank && inSomeRow(table, [best.index, index], stores, (isSame) => !isSame));
  return { index: others.some(isRival) ? null : best.index, mayHoldStores: true };
}
