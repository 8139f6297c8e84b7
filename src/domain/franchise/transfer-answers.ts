import { isSameList, type Answers } from '../lists/ask';
import type { TransferFields } from './transfer';

/** None where they were given for another list. */
export function answersIn({ storeNumbers, storeAnswers }: TransferFields): Answers {
  try {
    const { list, answers } = JSON.parse(storeAnswers) as { list: string; answers: Answers };
    return isSameList(list, storeNumbers.trim()) ? { ...answers } : {};
  } catch {
    return {};
  }
}

export const withAnswer = (fields: TransferFields, id: string, choice: string): string =>
  JSON.stringify({
    list: fields.storeNumbers.trim(),
    answers: { ...answersIn(fields), [id]: choice },
  });
