import type { Ask } from './ask';
import { readCell, readName, saysSomething, underStoreHeading, type Entry } from './cell';
import type { Column } from './columns';
import { withCommasSettled } from './commas';
import { withoutCounts, withoutOrdinals } from './counting';
import { withDoubtsSettled } from './doubts';
import { readLine } from './line';
import { withLostCharactersSettled } from './lost-characters';
import { ungrouped } from './number-formats';
import { withRangesSettled } from './ranges';
import { MOST_ROWS, tooLong } from './sheet';
import type { Stores } from './stores';

/** Rewrites what could be read in two ways as the user has answered, and drops it until then. */
function settled(cells: string[], isTyped: boolean, stores: Stores, ask: Ask): string[] {
  let lines = withLostCharactersSettled(cells, ask);
  // In a cell, "1 201" is a number with its thousands set apart.
  if (isTyped || !lines.some(ungrouped)) lines = withoutOrdinals(lines, ask);
  lines = withoutCounts(lines, ask);
  if (isTyped) lines = withCommasSettled(lines, stores, ask);
  return withRangesSettled(lines, ask);
}

/** What a column says. The import and the activation form's transfer both read a list with this. */
export function readColumn(
  column: Column,
  stores: Stores,
  ask: Ask,
): { entries: Entry[]; leftOut: string[] } {
  const { cells, leftOut } = column.read(ask);
  const names: Entry[] = [];
  const others: string[] = [];
  // A name such as "9 to 5 Diner" needs no settling.
  for (const cell of new Set(cells)) {
    const name = readName(cell, stores);
    if (name?.named) names.push(name);
    else others.push(cell);
  }
  let count = 0;
  const read = settled(others, column.isTyped, stores, ask).flatMap((line) => {
    const text = line.trim();
    const entries = column.isTyped ? readLine(text, stores) : [readCell(text, stores)];
    // Counted as they come, since ranges could make millions of them.
    entries.forEach(({ numbers }) => (count += numbers.length));
    if (count > MOST_ROWS) throw tooLong('store numbers');
    return entries
      .filter(saysSomething)
      .map((entry) => (column.isHeaded ? underStoreHeading(entry) : entry));
  });
  const { taken, declined } = withDoubtsSettled([...names, ...read], ask);
  return {
    entries: taken,
    leftOut: [...new Set([...leftOut, ...declined.map(({ text }) => text)])],
  };
}
