import type { AccountStores } from '../../lists/account-stores';
import type { Ask } from '../../lists/ask';
import { MOST_ROWS, tooLong } from '../../lists/sheet';
import type { ListedStore } from '../../lists/stores';
import { rowText } from '../../lists/table';
import type { Columns } from './columns';
import type { Row } from './layout';
import { quoted, Unreadable } from './reading';
import type { Attempt, RowQuestions } from './row-questions';
import { settingsIn, type RowSettings } from './row-settings';
import { storeFinder } from './row-stores';

export interface StoreRow {
  row: Row;
  /** The table has a row for each day, so a store has several. */
  isOneOfMany: boolean;
  settings: Attempt<RowSettings>;
}

/** A file's rows, by their stores, and the rows that have none. */
export class StoreRows {
  readonly byStore = new Map<ListedStore, StoreRow[]>();
  readonly unknown: string[] = [];
  readonly problems: string[] = [];
  readonly undecided: string[] = [];
  private count = 0;

  constructor(
    private readonly stores: AccountStores,
    private readonly questions: RowQuestions,
    private readonly today: string,
  ) {}

  add(rows: Row[], columns: Columns): void {
    const { questions, today } = this;
    const isOneOfMany = columns.day >= 0;
    const nameIn = ({ cells }: Row) => cells[columns.name] ?? '';
    const storeIn = (row: Row) => row.cells[columns.store] || nameIn(row);
    const find = storeFinder(rows.map(storeIn), this.stores, questions.ask);

    let above: Row | undefined;
    for (const row of rows) {
      if (storeIn(row)) above = row;
      const named = isOneOfMany || storeIn(row) ? above : undefined;
      const found = questions.attempt([row], (ask) => {
        if (!named) throw new Unreadable(`${quoted(rowText(row.cells))} names no store`);
        if (named !== row) askIfStoreAbove(ask);
        return find(storeIn(named), nameIn(named), ask);
      });
      if (found.status === 'unreadable') this.problems.push(`${row.label}: ${found.cause}.`);
      else if (found.status === 'undecided' || !found.value) this.undecided.push(row.label);
      else {
        const { found: stores, unknown } = found.value;
        // Ranges could make millions of them.
        if ((this.count += stores.length + unknown.length) > MOST_ROWS)
          throw tooLong('store numbers');
        this.unknown.push(...unknown.map((text) => `${row.label}: ${text}`));
        if (!stores.length) continue;
        const settings = questions.attempt([row], (ask) =>
          settingsIn(row, columns, { ask, today }),
        );
        for (const store of stores) {
          const own = this.byStore.get(store) ?? [];
          own.push({ row, isOneOfMany, settings });
          this.byStore.set(store, own);
        }
      }
    }
  }
}

/** Merged cells give a store's name only in the first of its rows. */
const askIfStoreAbove = (ask: Ask) =>
  ask({
    id: 'store above',
    text: 'Which store does a row without a store belong to?',
    choices: [['above', 'The store above it']],
  });
