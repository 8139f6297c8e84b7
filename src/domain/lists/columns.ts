import { readCell, type Entry } from './cell';
import { headerOf, headingRank } from './header';
import { isFilled, MOST_ROWS, tooLong, type Sheet } from './sheet';
import { isStore, type Stores } from './stores';

const SAMPLED_ROWS = 500;

/** Somewhere that the store numbers could be. */
export interface Column {
  id: string;
  label: string;
  cells(): string[];
  isTyped: boolean;
}

/** A heading counts most, and then holding a store of this account. Zero for an unlikely column. */
function rankOf(heading: string, cells: string[], stores: Stores): number {
  const entries = cells.flatMap((cell) => readCell(cell, stores));
  const certain = entries.filter(({ isDoubtful, numbers }) => !isDoubtful && numbers.length);
  const holdsStore = (some: Entry[]) =>
    some.some(({ numbers }) => numbers.some((number) => isStore(number, stores)));
  const countsRows = cells.length > 1 && cells.every((cell, index) => parseInt(cell) === index + 1);
  if (certain.length && headingRank(heading)) return 3 + headingRank(heading);
  return countsRows ? 0 : holdsStore(certain) ? 2 : Number(holdsStore(entries));
}

/** An unquoted 1,201 makes its row wider than the header. Its halves are then read as typed. */
const isSplitAt = (index: number, row: string[], header: string[]) =>
  header.length > 1 &&
  row.length > header.length &&
  /^\d{1,3},\d{3}$/.test(row.slice(index, index + 2).join());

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
      some
        .map((row) =>
          row
            .slice(index, index + (isSplitAt(index, row, header) ? 2 : 1))
            .join()
            .trim(),
        )
        .filter((cell) => cell && cell !== heading);
    const sample = cellsIn(rows.slice(0, SAMPLED_ROWS));
    const first = sample[0] ?? cellsIn(rows)[0];
    return {
      id: `${place}.${index}`,
      label: `${prefix}${heading || `Column ${letterOf(index)}`} (${first?.slice(0, 24)}…)`,
      cells: () => cellsIn(rows),
      isTyped:
        (sheet.isTyped && !headingRank(heading)) ||
        rows.some((row) => isSplitAt(index, row, header)),
      isEmpty: first === undefined,
      rank: rankOf(heading, sample, stores),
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
    rank: rows.length === 1 && headerAt < 0 && single.some(({ rank }) => rank) ? 3 : 0,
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
