import type { Ask } from './ask';
import { cellAt, cellsOf, isSplitAt, isWanted, type ColumnCells } from './column-cells';
import { headingRank } from './header';
import { headingsPassedOver, likelyColumn } from './likely-column';
import { MOST_COLUMNS, tooLong, type Sheet } from './sheet';
import type { Stores } from './stores';
import { tableOf, type Table } from './table';

/** Somewhere that the stores could be. */
export interface Column {
  id: string;
  label: string;
  read(ask: Ask): ColumnCells;
  isTyped: boolean;
  /** Its heading says that it holds stores. */
  isHeaded: boolean;
}

export interface Layout {
  columns: Column[];
  /** Null where more than one could be meant, or none: the user is then asked. */
  likely: Column | null;
}

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

function columnAt(index: number, table: Table, stores: Stores): Column {
  const heading = table.header[index] ?? '';
  const first = table.rows.find((row) => row[index]);
  const start = first ? `${cellAt(index, first, table).slice(0, 24)}…` : 'empty';
  // Under a heading, typed lines were pasted from a spreadsheet. People write "Stores:".
  const isPasted = headingRank(heading) > 0 && !heading.endsWith(':');
  let passedOver: string[] | undefined;
  return {
    id: String(index),
    label: `${heading || `Column ${letterOf(index)}`} (${start})`,
    isTyped: (table.isTyped && !isPasted) || table.rows.some((row) => isSplitAt(index, row, table)),
    isHeaded: headingRank(heading) > 0,
    read(ask) {
      const { cells, leftOut } = cellsOf(table, index, ask);
      passedOver ??= headingsPassedOver(table, index, stores).map((one) => `The column “${one}”`);
      return { cells, leftOut: [...passedOver, ...leftOut] };
    },
  };
}

export function layoutOf(sheet: Sheet, stores: Stores): Layout & { mayHoldStores: boolean } {
  const table = tableOf(sheet, stores);
  const { header, rows, leftOut } = table;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length, header.length), 0);
  if (width > MOST_COLUMNS) throw tooLong('columns', MOST_COLUMNS);
  // One row without a header is a list from left to right.
  const isOneRow = rows.length === 1 && !header.length && width > 1;
  const indexes = Array.from({ length: width }, (_, index) => index).filter(
    (index) => headingRank(header[index] ?? '') || rows.some((row) => row[index]),
  );
  const single = indexes.map((index) => columnAt(index, table, stores));
  const every: Column = {
    id: 'all',
    label: 'Every column',
    isTyped: false,
    isHeaded: false,
    read: (ask) => ({ cells: isWanted(table, ask) ? rows.flat().filter(Boolean) : [], leftOut }),
  };
  const { index, mayHoldStores } = likelyColumn(table, indexes, stores);
  const likely = single.find(({ id }) => id === String(index)) ?? null;
  if (single.length < 2) return { columns: single, likely: single[0] ?? null, mayHoldStores };
  return {
    columns: [...single, every],
    likely: isOneRow && mayHoldStores ? every : likely,
    mayHoldStores,
  };
}
