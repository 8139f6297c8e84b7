import { formatNumber } from '../shared/text';
import { MOST_ASKED_SINGLY, type Ask } from './ask';
import { rowText, type Table } from './table';

export interface ColumnCells {
  cells: string[];
  /** What holds no store as far as the list shows, in the words that the user is told. */
  leftOut: string[];
}

const extraCells = (row: string[], { header, isHeaderDoubtful }: Table) =>
  header.length > 1 && !isHeaderDoubtful ? Math.max(row.length - header.length, 0) : 0;

/** An unquoted 1,201 makes its row wider than the header. Its halves are then read as typed. */
export const isSplitAt = (index: number, row: string[], table: Table): boolean =>
  extraCells(row, table) > 0 && /^\d{1,3},\d{3}$/.test(row.slice(index, index + 2).join());

export const cellAt = (index: number, row: string[], table: Table): string =>
  row.slice(index, index + (isSplitAt(index, row, table) ? 2 : 1)).join();

/** A comma in an earlier cell moves a row's store to the right. These are the cells that it could be. */
function placesIn(row: string[], index: number, table: Table): number[] {
  if (index === 0 || isSplitAt(index, row, table)) return [];
  const places = Array.from({ length: extraCells(row, table) + 1 }, (_, shift) => index + shift);
  const numbered = places.filter((place) => /\d/.test(row[place] ?? ''));
  return numbered.some((place) => place > index) ? numbered : [];
}

export const isWanted = ({ excludingTitle }: Table, ask: Ask): boolean =>
  !excludingTitle ||
  ask({
    id: `title ${excludingTitle}`,
    text: `“${excludingTitle}” stands above the stores. Are they the ones that you want?`,
    choices: [
      ['yes', 'Yes'],
      ['no', 'No'],
    ],
  }) === 'yes';

export function cellsOf(table: Table, index: number, ask: Ask): ColumnCells {
  if (!isWanted(table, ask)) return { cells: [], leftOut: table.leftOut };
  const shifted = table.rows
    .map((row) => ({ row, places: placesIn(row, index, table) }))
    .filter(({ places }) => places.length);
  const kinds = new Map<string, { places: number[]; rows: string[][] }>();
  for (const { row, places } of shifted) {
    const id = `row ${shifted.length > MOST_ASKED_SINGLY ? places.join() : rowText(row)}`;
    const kind = kinds.get(id) ?? { places, rows: [] };
    kind.rows.push(row);
    kinds.set(id, kind);
  }
  const answers = new Map<string[], string | undefined>();
  for (const [id, { places, rows }] of kinds) {
    const [example = [], ...more] = rows;
    const answer = ask({
      id,
      text: `“${rowText(example)}” has more cells than the header${more.length ? `, as have ${formatNumber(more.length)} more like it` : ''}. Which is its store?`,
      choices: [
        ...places.map((place) => [String(place), example[place] ?? ''] as const),
        ['none', 'None of these'],
      ],
    });
    rows.forEach((row) => answers.set(row, answer));
  }

  const found: ColumnCells = { cells: [], leftOut: [...table.leftOut] };
  for (const row of table.rows) {
    if (answers.has(row) && !answers.get(row)) continue;
    const cell = answers.has(row) ? row[Number(answers.get(row))] : cellAt(index, row, table);
    if (cell) found.cells.push(cell);
    else found.leftOut.push(rowText(row));
  }
  return found;
}
