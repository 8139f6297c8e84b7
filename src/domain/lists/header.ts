import { isClear, readCell } from './cell';
import type { Stores } from './stores';

/** A title may take this many rows above the header. */
export const TITLE_ROWS = 25;

const PLACE = '(?:store|shop|location|site|unit|branch|restaurant|outlet)s?';
const NUMBER = ' ?(?:numbers?|nums?|nos?|n|nr|nbr|#s?|ids?|codes?)$';
const NUMBERED_PLACE = new RegExp(PLACE + NUMBER);

/** From the likeliest heading to the least. "Nearest store #" is no likelier than "Store". */
const HEADINGS = [
  `^stores?(?! ?(?:id|code))${NUMBER}`,
  `^stores?${NUMBER}`,
  `^stores?$|${NUMBERED_PLACE.source}`,
  `^${PLACE}$`,
].map((pattern) => new RegExp(pattern));

const wordsOf = (cell: string) =>
  cell
    .toLowerCase()
    .replace(/\([^()]*\)/, '')
    .replace(/[^a-z\d#]+/g, ' ')
    .trim();

/** Zero for a text that is no heading of store numbers. */
export function headingRank(cell: string): number {
  const place = /\d/.test(cell) ? -1 : HEADINGS.findIndex((heading) => heading.test(wordsOf(cell)));
  return place < 0 ? 0 : HEADINGS.length - place;
}

/** The place of the header among rows that are not empty, or -1. */
export function headerOf(rows: string[][], stores: Stores): number {
  const top = rows.slice(0, TITLE_ROWS);
  const firstWith = (isIt: (cell: string) => boolean) =>
    top.findIndex((row) => row.some((cell) => isIt(cell.trim())));
  const dataAt = firstWith((cell) => !headingRank(cell) && isClear(readCell(cell, stores)));

  const [best] = top
    .map((row, index) => {
      const isWide = row.filter((cell) => cell.trim()).length > 1;
      // Further down, "Outlet" is a store's kind, and a lone "Stores" starts another part of the list.
      const mayBe =
        dataAt < 0 ||
        index < dataAt ||
        (isWide && row.some((cell) => NUMBERED_PLACE.test(wordsOf(cell))));
      return { index, isWide, rank: mayBe ? Math.max(...row.map(headingRank)) : 0 };
    })
    .filter(({ rank }) => rank)
    .sort((a, b) => Number(b.isWide) - Number(a.isWide) || b.rank - a.rank);

  // Without a heading that we know, the rows before the first digit are still no data.
  const firstDigit = firstWith(
    (cell) => /\p{Nd}/u.test(cell) || stores.has(cell) || stores.named(cell).length > 0,
  );
  return best?.index ?? Math.max(firstDigit, 0) - 1;
}
