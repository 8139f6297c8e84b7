import type { Question } from '../lists/ask';

export interface TransferFields {
  /** As typed. */
  storeNumbers: string;
  /** The answers to questions about that list, as JSON: a form holds only text. */
  storeAnswers: string;
}

/** What the transfer field says. Its numbers are sent only when it has no problem. */
export interface Transfer {
  numbers: string[];
  leftOut: string[];
  questions: Question[];
  problem: string | null;
}

export type ReadTransfer = (fields: TransferFields) => Transfer;

export const unreadTransfer = (problem: string | null): Transfer => ({
  numbers: [],
  leftOut: [],
  questions: [],
  problem,
});
