import { isExcluding } from './cell';
import { headerOf, headingRank } from './header';
import { isFilled, MOST_ROWS, tooLong, type Sheet } from './sheet';
import type { Stores } from './stores';

/** A sheet, with its rows of data set apart from the rest. */
export interface Table {
  /** Empty where it has none. */
  header: string[];
  /** The header is one cell over several columns, so it may be only a title. */
  isHeaderDoubtful: boolean;
  rows: string[][];
  /** A title such as "Except:", under which the stores may be the unwanted ones. */
  excludingTitle: string | undefined;
  /** Titles and totals, as they were written. */
  leftOut: string[];
  isTyped: boolean;
}

/** "East total" or "Count: 2 stores", but not "Total Wine". */
const TOTAL =
  /^(?:\p{L}+ ){0,2}(?:sub-?)?(?:totals?|count|sum|average)(?:(?: of)? (?:stores|locations))?(?:\P{L}*|\P{L}+(?:stores?|locations?)\W*)$/iu;

/** Later patterns then need not look through runs of spaces. */
const tidied = (cell: string) =>
  cell.trim().replace(/\s{2,}/g, (run) => (run.includes('\t') ? '\t' : ' '));

const filledCells = (row: string[]) => row.filter(Boolean);

export const rowText = (row: string[]): string => filledCells(row).join(', ');

export function tableOf(sheet: Sheet, stores: Stores): Table {
  const filled = sheet.rows.filter(isFilled).map((row) => row.map(tidied));
  const headerAt = headerOf(filled, stores);
  const [header = [], body] = [filled[headerAt], filled.slice(headerAt + 1)];
  if (body.length > MOST_ROWS) throw tooLong('rows');

  const isTotal = (row: string[]) =>
    row.some((cell) => TOTAL.test(cell) && !stores.named(cell).length);
  // A printed list repeats its header on each page.
  const headerText = rowText(header);
  const data = body.filter((row) => rowText(row) !== headerText);
  const totals = new Set(data.filter(isTotal));
  const rows = data.filter((row) => !totals.has(row));

  const isLone = filledCells(header).length === 1;
  const isTitle = isLone && !header.some(headingRank);
  const titles = filled.slice(0, Math.max(headerAt + Number(isTitle), 0)).map(rowText);
  return {
    header: isTitle ? [] : header,
    isHeaderDoubtful: isLone && rows.some((row) => filledCells(row).length > 1),
    rows,
    excludingTitle: titles.find(isExcluding),
    leftOut: [...titles, ...[...totals].map(rowText)],
    isTyped: sheet.isTyped,
  };
}
