import Papa from 'papaparse';
import { ungrouped } from '../../domain/lists/cell';
import { headingRank, TITLE_ROWS } from '../../domain/lists/header';
import type { Sheet } from '../../domain/lists/sheet';
import { groupBy } from '../../domain/shared/group-by';

const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLED_ROWS = 200;
/** Of the rows, for a table without a header. */
const SHARE_OF_ONE_WIDTH = 0.8;
const QUOTED_CELL = /^"([^"]*)"$/;
const EXCEL_HINT = /^"?sep=(.)"?\n/;

function split(text: string, delimiter: string, preview = 0): string[][] {
  const parse = (quoteChar: string) =>
    Papa.parse<string[]>(text, {
      delimiter,
      preview,
      quoteChar,
      newline: '\n',
      skipEmptyLines: 'greedy',
    });
  const { data, errors } = parse('"');
  // A stray quote would swallow every row after it.
  return errors.length ? parse('\0').data : data;
}

const headingRankIn = (rows: string[][]) =>
  Math.max(
    0,
    ...rows
      .slice(0, TITLE_ROWS)
      .filter(
        (row) =>
          row.length > 1 && row.some(headingRank) && !row.some((cell) => /^\s*\d+\s*$/.test(cell)),
      )
      .map((row) => Math.max(...row.map(headingRank)) + row.length / 1000),
  );

function isGrid(rows: string[][], delimiter: string): boolean {
  const split = rows.filter((row) => row.length > 1);
  const commonest = Math.max(
    0,
    ...[...groupBy(split, (row) => row.length).values()].map(({ length }) => length),
  );
  // People put a space after a comma, and spreadsheets put one in 1,201.
  const isTyped = (row: string[]) =>
    (delimiter !== '\t' &&
      row.slice(1).every((cell) => /^( |$)/.test(cell)) &&
      !/\p{L}/u.test(row.join('').replace(/stores?|and/gi, ''))) ||
    ungrouped(row.join(delimiter).trim()) !== null;
  return commonest > 1 && commonest >= rows.length * SHARE_OF_ONE_WIDTH && !split.every(isTyped);
}

/** The parser's own guess is misled by a title, so the header decides where there is one. */
function delimiterOf(text: string): string | undefined {
  const samples = DELIMITERS.map((delimiter) => {
    const rows = split(text, delimiter, SAMPLED_ROWS);
    return { delimiter, rows, rank: headingRankIn(rows) };
  });
  const [best] = samples.filter(({ rank }) => rank).sort((a, b) => b.rank - a.rank);
  return (best ?? samples.find(({ rows, delimiter }) => isGrid(rows, delimiter)))?.delimiter;
}

/** CSV, TSV, or lines as they were typed. */
export function sheetOf(raw: string): Sheet {
  const whole = raw.replace(/^\uFEFF/, '').replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n');
  const text = whole.replace(EXCEL_HINT, '');
  const delimiter = EXCEL_HINT.exec(whole)?.[1] ?? delimiterOf(text);
  if (delimiter) return { name: '', rows: split(text, delimiter), isTyped: false };
  // A CSV of one column has only its quotes to show that "1,201" is one cell.
  const lines = text.split('\n');
  const rows = lines.map((line) => [QUOTED_CELL.exec(line)?.[1] ?? line]);
  return { name: '', rows, isTyped: !lines.some((line) => QUOTED_CELL.test(line)) };
}
