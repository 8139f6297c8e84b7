import type { HoursTable } from '../../../contract/autopilot/hours';
import { storesOf } from '../../lists/account-stores';
import type { Answers, Question } from '../../lists/ask';
import { storeLabel } from '../../lists/stores';
import { isInstalled, playerKey, type Player } from '../../players/player';
import { placeKeyOf } from '../planner';
import { columnsOf } from './columns';
import { currentHoursIn, type CurrentHours } from './current-hours';
import { sheetsMeant, type HoursLayout } from './layout';
import { quoted, Unreadable } from './reading';
import { RowQuestions, type Attempt } from './row-questions';
import { changeFinder, type Change } from './store-change';
import { StoreRows, type StoreRow } from './store-rows';

export interface StoreChange extends Change {
  store: string;
  /** One of the store's, which is all that Autopilot needs to know it by. */
  player: string;
}

/** What an import would do. A store is changed by all of its rows, or not at all. */
export interface HoursPreview {
  changes: StoreChange[];
  unchanged: number;
  /** Each names its row, its store and the cause. */
  problems: string[];
  unknown: string[];
  /** The rows that a question keeps out. */
  undecided: string[];
  /** Titles, other columns and sheets, and rows that only repeat another. */
  leftOut: string[];
  /** The stores that keep an inherited special day, which the file does not have. */
  keepingInherited: string[];
  questions: Question[];
}

export interface Chain {
  players: Player[];
  table: HoursTable;
  /** As `2027-03-05`. */
  today: string;
}

const MOST_ROWS_NAMED = 8;

function rowsText(rows: StoreRow[]): string {
  const labels = rows.map(({ row }) => row.label);
  if (labels.length === 1) return labels.join();
  const numbers = labels.slice(0, MOST_ROWS_NAMED).map((label) => label.replace('Row ', ''));
  return `Rows ${numbers.join(', ')}${labels.length > MOST_ROWS_NAMED ? '…' : ''}`;
}

function changeOf(
  rows: StoreRow[],
  now: CurrentHours,
  questions: RowQuestions,
  changeFrom: ReturnType<typeof changeFinder>,
): Attempt<Change> {
  const all = rows.flatMap(({ settings }) => (settings.status === 'read' ? settings.value : []));
  if (all.length < rows.length) return { status: 'undecided' };
  return questions.attempt(
    rows.slice(0, 1).map(({ row }) => row),
    (ask) => {
      const isRepeated = rows.length > 1 && rows.some(({ isOneOfMany }) => !isOneOfMany);
      if (isRepeated && new Set(all.map((one) => JSON.stringify(one))).size > 1)
        throw new Unreadable('The store appears more than once, with different hours');
      return changeFrom(all, now, ask);
    },
  );
}

export function previewOf(layout: HoursLayout, chain: Chain, answers: Answers): HoursPreview {
  const questions = new RowQuestions(answers);
  // Hours are a location's, even where two have the same store number.
  const installed = chain.players.filter(({ typeId }) => isInstalled(typeId));
  const found = new StoreRows(storesOf(installed, placeKeyOf), questions, chain.today);
  const sheets = sheetsMeant(layout, questions.ask);
  const passedOver = layout.sheets.filter((sheet) => sheets.length && !sheets.includes(sheet));
  const leftOut = [...layout.others, ...passedOver.map(({ name }) => name)].map(
    (name) => `The sheet ${quoted(name)}`,
  );
  for (const sheet of sheets) {
    const columns = columnsOf(sheet, questions.ask);
    if (!columns) continue;
    leftOut.push(...sheet.titles, ...columns.unread.map((one) => `The column ${quoted(one)}`));
    found.add(sheet.rows, columns);
  }

  const { problems, unknown, undecided } = found;
  const hoursOf = currentHoursIn(chain.table);
  const changeFrom = changeFinder();
  const read: StoreChange[] = [];
  for (const [listed, rows] of found.byStore) {
    const store = storeLabel(listed);
    const unreadable = rows.flatMap(({ row, settings }) =>
      settings.status === 'unreadable' ? `${row.label} (${store}): ${settings.cause}.` : [],
    );
    unreadable.forEach((problem) => problems.push(problem));
    if (unreadable.length) continue;
    const change = changeOf(rows, hoursOf(listed.players), questions, changeFrom);
    const where = `${rowsText(rows)} (${store})`;
    if (change.status === 'undecided') undecided.push(where);
    else if (change.status === 'unreadable') problems.push(`${where}: ${change.cause}.`);
    else {
      read.push({ ...change.value, store, player: listed.players.map(playerKey)[0] ?? '' });
      if (rows.length > 1 && !rows[0]?.isOneOfMany)
        leftOut.push(`${where} say the same, and count once`);
    }
  }
  const changes = read.filter(({ lines }) => lines.length);
  return {
    changes,
    unchanged: read.length - changes.length,
    problems,
    unknown,
    undecided,
    leftOut,
    keepingInherited: read.filter((one) => one.keepsInherited).map(({ store }) => store),
    questions: questions.all(),
  };
}
