import { playerState } from '../players/player';
import { bareStoreNumber } from '../shared/store-numbers';
import { readCell, readLine, ungrouped, type Entry } from './cell';
import type { Column } from './columns';
import {
  storesMeant,
  withCommasSettled,
  withDoubtsSettled,
  withoutOrdinals,
  type Answers,
  type Ask,
  type Question,
} from './questions';
import { MOST_ROWS, tooLong } from './sheet';
import type { ListedStore, Stores } from './stores';

export interface ListMatch {
  matched: ListedStore[];
  /** What is no store of this account, as it was written. */
  unknown: string[];
  /** Those of the matched that have a player offline. */
  offline: ListedStore[];
  /** What each is about is left out until it has its answer. */
  questions: Question[];
}

function entriesIn(column: Column, stores: Stores, ask: Ask): Entry[] {
  const distinct = [...new Set(column.cells())];
  // In a cell, "1 201" is a number with its thousands set apart.
  const cells =
    column.isTyped || !distinct.some(ungrouped) ? withoutOrdinals(distinct, ask) : distinct;
  const read = column.isTyped ? readLine : readCell;
  let count = 0;
  return (column.isTyped ? withCommasSettled(cells, stores, ask) : cells).flatMap((text) => {
    const entries = read(text.trim(), stores);
    // Counted as they come, since ranges could make millions of them.
    entries.forEach(({ numbers }) => (count += numbers.length));
    if (count > MOST_ROWS) throw tooLong('store numbers');
    return entries;
  });
}

export function matchList(column: Column, stores: Stores, answers: Answers): ListMatch {
  const questions = new Map<string, Question>();
  const ask: Ask = (question) => {
    questions.set(question.id, question);
    return answers[question.id];
  };
  const entries = withDoubtsSettled(entriesIn(column, stores, ask), ask);
  const keepsZeros = entries.some(({ numbers }) => numbers.some((number) => /^0\d/.test(number)));

  const [matched, unknown] = [new Set<ListedStore>(), new Set<string>()];
  for (const { text, numbers } of entries) {
    if (!numbers.length) unknown.add(text);
    for (const number of numbers) {
      const alike = stores.get(bareStoreNumber(number));
      if (alike) storesMeant(number, alike, keepsZeros, ask).forEach((store) => matched.add(store));
      else unknown.add(number);
    }
  }
  return {
    matched: [...matched],
    unknown: [...unknown],
    offline: [...matched].filter(({ players }) =>
      players.some((player) => playerState(player) === 'offline'),
    ),
    questions: [...questions.values()],
  };
}
