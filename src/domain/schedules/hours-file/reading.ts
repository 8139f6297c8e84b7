import type { Ask } from '../../lists/ask';

/** Why a row cannot be read, as a sentence that lacks its full stop. */
export class Unreadable extends Error {}

/** An end that is not after the start is on the next day. */
export interface Opening {
  start: string;
  end: string;
}

/** What a cell is read with. Until a question has its answer, what is read is not used. */
export interface Context {
  ask: Ask;
  /** As `2027-03-05`. */
  today: string;
}

const LONGEST_QUOTE = 60;

export const quoted = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** People put a dash or "n/a" where they have nothing to say. */
export const isBlank = (cell: string): boolean => /^(?:[-–—\uFFFD\s]*|n\/?a)$/i.test(cell);

export const twoDigits = (number: number): string => String(number).padStart(2, '0');
