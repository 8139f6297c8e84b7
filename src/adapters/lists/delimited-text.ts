import { headingRank, TITLE_ROWS } from '../../domain/lists/header';
import { fromPowersOfTen, ungrouped } from '../../domain/lists/number-formats';
import { ListRefusal, type HeadingRank, type Sheet } from '../../domain/lists/sheet';
import { splitRows } from './delimited-rows';

const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLED_ROWS = 200;
/** Of the rows, for a table without a header. */
const SHARE_OF_ONE_WIDTH = 0.8;
const QUOTED_CELL = /^"([^"]*)"$/;
const EXCEL_HINT = /^"?sep=(.)"?\n/;

const headingRankIn = (rows: string[][], rankOf: HeadingRank) =>
  Math.max(
    0,
    ...rows
      .slice(0, TITLE_ROWS)
      .filter(
        (row) =>
          row.length > 1 && row.some(rankOf) && !row.some((cell) => /^\s*\d+\s*$/.test(cell)),
      )
      .map((row) => Math.max(...row.map(rankOf)) + row.length / 1000),
  );

/** Of the rows that have several cells, and how many have it. */
function commonestWidth(rows: string[][]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  // Of two as common, the first met is the header's.
  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return { width, count };
}

function isGrid(rows: string[][], delimiter: string): boolean {
  const split = rows.filter((row) => row.length > 1);
  const { count } = commonestWidth(rows);
  // People put a space after a comma, and spreadsheets put one in 1,201.
  const isTyped = (row: string[]) =>
    (delimiter !== '\t' &&
      row.slice(1).every((cell) => /^( |$)/.test(cell)) &&
      !/\p{L}/u.test(row.join('').replace(/stores?|and/gi, ''))) ||
    ungrouped(row.join(delimiter).trim()) !== null ||
    fromPowersOfTen(row.join(delimiter).trim()) !== null;
  return count > 1 && count >= rows.length * SHARE_OF_ONE_WIDTH && !split.every(isTyped);
}

/** The parser's own guess is misled by a title, so the header decides where there is one. */
function delimiterOf(text: string, rankOf: HeadingRank): string | undefined {
  const top = text
    .replace(/\n[ \n]*\n/g, '\n')
    .split('\n', SAMPLED_ROWS)
    .join('\n');
  const samples = DELIMITERS.map((delimiter) => {
    const { rows, strays } = splitRows(top, delimiter);
    return { delimiter, rows, strays, rank: headingRankIn(rows, rankOf) };
  })
    // The wrong delimiter, such as a tab inside quotes, leaves quotes astray.
    .sort((a, b) => a.strays.length - b.strays.length);
  const [best] = samples.filter(({ rank }) => rank).sort((a, b) => b.rank - a.rank);
  return (best ?? samples.find(({ rows, delimiter }) => isGrid(rows, delimiter)))?.delimiter;
}

/** A stray quote is harmless in a row that has the same cells as the rest without it. */
function rowsOf(text: string, delimiter: string, rowsAbove: number) {
  const { rows, numbers, strays } = splitRows(text, delimiter);
  const { width } = commonestWidth(rows);
  const unclear = strays.find((stray) => stray.runsOn || stray.width > width);
  if (!unclear) return { rows, rowNumbers: numbers.map((number) => number + rowsAbove) };
  throw new ListRefusal(
    `has a quote that is not closed in row ${unclear.number + rowsAbove}: “${unclear.text.slice(0, 60)}”. Close it or remove it.`,
  );
}

/** CSV, TSV, or lines as they were typed. */
export function sheetOf(raw: string, rankOf: HeadingRank = headingRank): Sheet {
  const whole = raw.replace(/^\uFEFF/, '').replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n');
  const text = whole.replace(EXCEL_HINT, '');
  const delimiter = EXCEL_HINT.exec(whole)?.[1] ?? delimiterOf(text, rankOf);
  if (delimiter)
    return { name: '', ...rowsOf(text, delimiter, Number(text !== whole)), isTyped: false };
  // A CSV of one column has only its quotes to show that "1,201" is one cell.
  const lines = text.split('\n');
  const rows = lines.map((line) => [QUOTED_CELL.exec(line)?.[1] ?? line]);
  return { name: '', rows, isTyped: !lines.some((line) => QUOTED_CELL.test(line)) };
}
