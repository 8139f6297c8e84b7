import { asking, type Ask } from '../lists/ask';
import type { Column } from '../lists/columns';
import { columnsIn } from '../lists/layout';
import { readColumn } from '../lists/reading';
import { ListRefusal, MOST_BYTES, tooLarge, type Sheet } from '../lists/sheet';
import { ANY_STORE } from '../lists/stores';
import { notANumber } from '../shared/store-numbers';
import { unreadTransfer, type Transfer, type TransferFields } from './transfer';
import { answersIn } from './transfer-answers';

/** Owners write "JJ 1201" for "Store 1201". */
const CHAIN = /\b(?:jj|jimmy john)(?:['’]?s)?(?![a-z])(?:-(?=\d))? ?/gi;

function chosenColumn(sheets: Sheet[], ask: Ask): Column | undefined {
  const { columns, likely } = columnsIn(sheets, ANY_STORE);
  if (likely || !columns.length) return likely ?? undefined;
  const answer = ask({
    id: 'column',
    text: 'Which column holds the store numbers?',
    choices: columns.map(({ id, label }) => [id, label]),
  });
  return columns.find(({ id }) => id === answer);
}

function transferIn(sheets: Sheet[], fields: TransferFields): Transfer {
  const answers = answersIn(fields);
  const { entries, leftOut, questions } = asking(answers, (ask) => {
    const column = chosenColumn(sheets, ask);
    return column ? readColumn(column, ANY_STORE, ask) : { entries: [], leftOut: [] };
  });
  const unread = entries.find(({ numbers }) => !numbers.length);
  const isOpen = questions.some(({ id }) => !answers[id]);
  return {
    numbers: [...new Set(entries.flatMap(({ numbers }) => numbers))],
    leftOut,
    questions,
    problem: unread
      ? notANumber(unread.text)
      : isOpen
        ? 'Answer the question about the store numbers'
        : null,
  };
}

/** Reads the transferred stores as Import list would, but with no account to look them up in. */
export function readTransfer(
  fields: TransferFields,
  sheetsOf: (text: string) => Sheet[],
): Transfer {
  try {
    if (fields.storeNumbers.length > MOST_BYTES) throw tooLarge();
    return transferIn(sheetsOf(fields.storeNumbers.replace(CHAIN, 'Store ')), fields);
  } catch (error) {
    if (error instanceof ListRefusal) return unreadTransfer(`This list ${error.message}`);
    throw error;
  }
}
