import { layoutOf, type Column, type Layout } from './columns';
import { isFilled, type Sheet } from './sheet';
import type { Stores } from './stores';

/** Where the stores could be, in all the sheets. Two sheets that hold some make a question. */
export function columnsIn(sheets: Sheet[], stores: Stores): Layout {
  const layouts = sheets
    .filter(({ rows }) => rows.some(isFilled))
    .map((sheet) => ({ name: sheet.name, ...layoutOf(sheet, stores) }));
  type SheetLayout = (typeof layouts)[number];

  /** The columns as one, which says what other sheets it leaves out. */
  const across = (id: string, label: string, parts: [SheetLayout, Column][]): Column => ({
    id,
    label,
    isTyped: parts.some(([, { isTyped }]) => isTyped),
    isHeaded: parts.every(([, { isHeaded }]) => isHeaded),
    read(ask) {
      const found = parts.map(([, column]) => column.read(ask));
      const used = new Set(parts.map(([layout]) => layout));
      const others = layouts.filter((layout) => !used.has(layout));
      return {
        cells: found.flatMap(({ cells }) => cells),
        leftOut: [
          ...others.map(({ name }) => `The sheet “${name}”`),
          ...found.flatMap(({ leftOut }) => leftOut),
        ],
      };
    },
  });

  const offered = new Map(
    layouts.flatMap((layout, place) =>
      layout.columns.map((column) => {
        const label = layouts.length > 1 ? `${layout.name}: ${column.label}` : column.label;
        return [column, across(`${place}.${column.id}`, label, [[layout, column]])] as const;
      }),
    ),
  );
  const columns = [...offered.values()];
  const holding = layouts.filter(({ mayHoldStores }) => mayHoldStores || layouts.length === 1);
  const clear = holding.flatMap((layout): [SheetLayout, Column][] =>
    layout.likely ? [[layout, layout.likely]] : [],
  );
  if (clear.length > 1) columns.unshift(across('all', 'Every sheet', clear));
  const likely = holding.length === 1 && clear[0] ? offered.get(clear[0][1]) : null;
  return { columns, likely: likely ?? (columns.length === 1 ? (columns[0] ?? null) : null) };
}
