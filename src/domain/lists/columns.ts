import { readStoreNumbers } from '../shared/store-numbers';
import { readCell } from './cell';
import { isFilled, MOST_ROWS, tooLong, type Sheet } from './sheet';
import { isStore, type Stores } from './stores';

/** A title may take this many rows above the header. */
export const TITLE_ROWS = 25;
const SAMPLED_ROWS = 500;

const PLACE = '(?:store|shop|location|site|unit|branch|restaurant|outlet)s?';
const NUMBER = '(?:numbers?|nums?|nos?|nr|nbr|#s?)';

/** From the likeliest heading to the least. A bare "#" is more often a row's own number. */
const HEADINGS = [
  `stores? ?${NUMBER}`,
  'store ?(?:id|code)s?',
  `${PLACE} ?(?:${NUMBER}|ids?|codes?)`,
  '^stores?',
  `^${PLACE}`,
].map((pattern) => new RegExp(`${pattern}$`));

/** Zero for a text that is no heading of store numbers. */
export function headingRank(cell: string): number {
  if (/\d/.test(cell)) return 0;
  const words = cell
    .toLowerCase()
    .replace(/\(.*\)/, '')
    .replace(/[^a-z#]+/g, ' ')
    .trim();
  const place = HEADINGS.findIndex((heading) => heading.test(words));
  return place < 0 ? 0 : HEADINGS.length - place;
}

/** Somewhere that the store numbers could be. */
export interface Column {
  id: string;
  label: string;
  cells(): string[];
  isTyped: boolean;
}

const filledIn = (row: string[]) => row.filter((cell) => cell.trim()).length;

/** The place of the header among the rows, or -1. */
function headerOf(rows: string[][], stores: Stores): number {
  const top = rows.slice(0, TITLE_ROWS);
  const firstNumbers = top.findIndex(
    (row) => /\d/.test(row.join()) && !readStoreNumbers(row.join()).problem,
  );
  const ranked = top
    .map((row, index) => ({ index, rank: Math.max(...row.map(headingRank)), width: filledIn(row) }))
    // A lone "Stores" further down starts another part of the list.
    .filter(
      ({ rank, width, index }) => rank && (width > 1 || firstNumbers < 0 || index < firstNumbers),
    )
    .sort((a, b) => Number(b.width > 1) - Number(a.width > 1) || b.rank - a.rank);
  if (ranked[0]) return ranked[0].index;
  // Without a heading that we know, the rows before the first digit are still no data.
  const isData = (cell: string) => /\p{Nd}/u.test(cell) || isStore(cell.trim(), stores);
  return (
    Math.max(
      top.findIndex((row) => row.some(isData)),
      0,
    ) - 1
  );
}

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

function columnsOf(sheet: Sheet, place: number, prefix: string, stores: Stores) {
  const filled = sheet.rows.filter(isFilled);
  const headerAt = headerOf(filled, stores);
  const [header = [], rows] = [filled[headerAt], filled.slice(headerAt + 1)];
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);

  const single = Array.from({ length: width }, (_, index) => {
    const heading = header[index]?.trim() ?? '';
    // A printed list repeats its header on each page.
    const cellsIn = (some: string[][]) =>
      some.map((row) => row[index]?.trim() ?? '').filter((cell) => cell && cell !== heading);
    const sample = cellsIn(rows.slice(0, SAMPLED_ROWS));
    const entries = sample.flatMap((cell) => readCell(cell, stores));
    const numbers = entries.flatMap((entry) => (entry.isDoubtful ? [] : entry.numbers));
    const first = sample[0] ?? cellsIn(rows)[0];
    return {
      id: `${place}.${index}`,
      label: `${prefix}${heading || `Column ${letterOf(index)}`} (${first?.slice(0, 24)}…)`,
      cells: () => cellsIn(rows),
      isTyped: sheet.isTyped && !headingRank(heading),
      isEmpty: first === undefined,
      // A heading counts over numbers, and then any column that holds a store of this account.
      rank: numbers.length
        ? headingRank(heading) * 2 || Number(numbers.some((number) => isStore(number, stores)))
        : 0,
      rowCount: rows.length,
    };
  }).filter(({ isEmpty }) => !isEmpty);

  const every = {
    id: `${place}.all`,
    label: `${prefix}Every column`,
    cells: () =>
      rows
        .flat()
        .map((cell) => cell.trim())
        .filter(Boolean),
    isTyped: false,
    rank: rows.length === 1 && headerAt < 0 && single.some(({ rank }) => rank) ? 1.5 : 0,
    rowCount: rows.length,
  };
  return single.length > 1 ? [...single, every] : single;
}

/** `likely` is null where more than one could be meant, or none: the user is then asked. */
export function columnsIn(
  sheets: Sheet[],
  stores: Stores,
): { columns: Column[]; likely: Column | null } {
  const filled = sheets.filter(({ rows }) => rows.some(isFilled));
  const columns = filled.flatMap((sheet, place) =>
    columnsOf(sheet, place, filled.length > 1 ? `${sheet.name}: ` : '', stores),
  );
  if (columns.some(({ rowCount }) => rowCount > MOST_ROWS)) throw tooLong('rows');
  const [best, second] = [...columns].sort((a, b) => b.rank - a.rank);
  return { columns, likely: best && best.rank !== second?.rank ? best : null };
}
