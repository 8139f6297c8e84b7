import type { Ask } from '../../lists/ask';
import { TITLE_ROWS } from '../../lists/header';
import { ListRefusal, MOST_COLUMNS, MOST_ROWS, tooLong, type Sheet } from '../../lists/sheet';
import { rowText } from '../../lists/table';
import { groupBy } from '../../shared/group-by';
import { headingOf, type Heading } from './headings';
import { isBlank, quoted } from './reading';

export interface Row {
  /** As `Row 7`, with its sheet where the file has several. */
  label: string;
  cells: string[];
  /** It has more cells than the header, so they may have moved. */
  isTooWide: boolean;
}

/** A sheet that has headings of hours, with its rows set apart from them. */
export interface HoursSheet {
  name: string;
  header: string[];
  headings: (Heading | null)[];
  rows: Row[];
  titles: string[];
}

/** A line under the headings, or the fence of a table that was copied from a chat. */
const RULE = /^(?:[-=:+ ]+|```\w*)$/;
const SETTINGS = ['times', 'zone', 'perhapsZone', 'dates'];

function scoreOf(cells: string[]): number {
  // "Mon" and "Open 24 hours" stand in rows of data too, but beside times.
  const headings = cells.map(headingOf);
  const isHeader =
    cells.filter(Boolean).length > 1 && headings.some((one) => one && SETTINGS.includes(one.kind));
  return isHeader ? headings.filter(Boolean).length : 0;
}

/** One header of two rows, where a day stands over its Open and its Close. Null for any other rows. */
function joined(upper: string[], lower: string[]): string[] | null {
  const [above, below] = [upper.map(headingOf), lower.map(headingOf)];
  const isPart = (one?: Heading | null) =>
    one?.kind === 'times' && one.part !== 'both' && !one.days;
  const isDay = (one?: Heading | null) => one?.kind === 'times' && !!one.days;
  if (below.filter(isPart).length < 2 || !above.some(isDay)) return null;
  let day = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    if (upper[index]) day = isDay(above[index]) ? upper[index] : '';
    return isPart(below[index]) ? `${day} ${lower[index]}` : lower[index] || upper[index] || '';
  });
}

function commonestWidth(rows: { cells: string[] }[]): number {
  const alike = [...groupBy(rows, ({ cells }) => cells.length)];
  return alike.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}

function hoursSheetOf(sheet: Sheet, isAlone: boolean): HoursSheet | null {
  if (sheet.rows.some((row) => row.length > MOST_COLUMNS)) throw tooLong('columns', MOST_COLUMNS);
  const filled = sheet.rows.flatMap((row, index) => {
    // Typed lines have their columns lined up with spaces.
    const cells = sheet.isTyped ? (row[0] ?? '').trim().split(/ {2,}/, MOST_COLUMNS) : row;
    if (cells.every((cell) => isBlank(cell) || RULE.test(cell))) return [];
    const label = `Row ${sheet.rowNumbers?.[index] ?? index + 1}${isAlone ? '' : ` of ${quoted(sheet.name)}`}`;
    return { label, cells: cells.map((cell) => cell.trim()) };
  });
  const [best] = filled
    .slice(0, TITLE_ROWS)
    .map(({ cells }, at) => {
      const both = joined(cells, filled[at + 1]?.cells ?? []);
      const header = both ?? cells;
      return { at, end: at + (both ? 2 : 1), header, score: scoreOf(header) };
    })
    .sort((a, b) => b.score - a.score);
  if (!best?.score) return null;
  const { at, end, header } = best;
  if (filled.length - end > MOST_ROWS) throw tooLong('rows');

  // A printed table repeats its header on each page.
  const keyOf = ({ cells }: { cells: string[] }) => rowText(cells).toLowerCase();
  const repeats = new Set(filled.slice(at, end).map(keyOf));
  const body = filled.slice(end).filter((row) => !repeats.has(keyOf(row)));
  const other = body.find(
    ({ cells }) =>
      !/\d/.test(cells.join()) &&
      scoreOf(cells) > 2 &&
      cells.some((cell) => headingOf(cell)?.kind === 'store'),
  );
  if (other)
    throw new ListRefusal(
      `has other headings in ${other.label.replace('R', 'r')}. Import one table at a time.`,
    );
  // Some programs end every row of data with a separator.
  const width = Math.max(header.length, commonestWidth(body));
  return {
    name: sheet.name,
    header,
    headings: header.map(headingOf),
    titles: filled.slice(0, at).map(({ cells }) => rowText(cells)),
    rows: body.map(({ label, cells }) => ({
      label,
      cells,
      isTooWide: cells.length > width || cells.slice(header.length).some(Boolean),
    })),
  };
}

export interface HoursLayout {
  sheets: HoursSheet[];
  /** The names of the sheets that have something else. */
  others: string[];
}

export function hoursLayoutOf(all: Sheet[]): HoursLayout {
  const filled = all.filter(({ rows }) => rows.some((row) => !row.every(isBlank)));
  if (!filled.length) throw new ListRefusal('is empty.');
  const found = filled.map((sheet) => hoursSheetOf(sheet, filled.length === 1));
  const sheets = found.flatMap((sheet) => sheet ?? []);
  if (!sheets.length)
    throw new ListRefusal(
      'has no headings for hours. Name its columns Store, Monday, Tuesday and so on, or Store, Day, Open and Close.',
    );
  if (!sheets.some(({ rows }) => rows.length))
    throw new ListRefusal('has no rows under its headings.');
  return { sheets, others: filled.filter((_, at) => !found[at]).map(({ name }) => name) };
}

export function sheetsMeant({ sheets }: HoursLayout, ask: Ask): HoursSheet[] {
  if (sheets.length === 1) return sheets;
  const answer = ask({
    id: 'sheet',
    text: 'Which sheet has the hours?',
    choices: [...sheets.map(({ name }, at) => [String(at), name] as const), ['*', 'Every sheet']],
  });
  return sheets.filter((_, at) => answer === '*' || answer === String(at));
}
