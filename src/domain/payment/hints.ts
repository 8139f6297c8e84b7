// Advice only: the provider and the server have the last word, so none of these blocks a form.
import { isEmail } from '../shared/form';
import { cardTypeOf, compact } from './card-number';

/** While the user is typing, a value that is merely unfinished gets no hint. */
export type Hint = (text: string, isTyping: boolean) => string | null;

const DIGITS_ONLY = 'This should hold digits only.';
const MISTYPED = 'A digit may be mistyped.';
const SHORTEST_CARD = 13;
const ROUTING_LENGTH = 9;

const sumEndsInZero = (terms: number[]) => terms.reduce((sum, term) => sum + term, 0) % 10 === 0;

const passesLuhn = (digits: string) =>
  sumEndsInZero(
    [...digits].reverse().map((digit, index) => {
      const term = Number(digit) * (index % 2 ? 2 : 1);
      return term > 9 ? term - 9 : term;
    }),
  );

const passesAba = (digits: string) =>
  sumEndsInZero([...digits].map((digit, index) => Number(digit) * ([3, 7, 1][index % 3] ?? 0)));

export const digitsHint = (text: string): string | null =>
  /\D/.test(compact(text)) ? DIGITS_ONLY : null;

export const cardNumberHint: Hint = (text, isTyping) => {
  const digits = compact(text);
  const usualLength = cardTypeOf(digits) === 'AmEx' ? 15 : 16;
  if (!digits || digitsHint(digits)) return digitsHint(digits);
  if (isTyping && digits.length < usualLength) return null;
  if (digits.length < SHORTEST_CARD) return 'This is short for a card number.';
  return passesLuhn(digits) ? null : MISTYPED;
};

export const routingNumberHint: Hint = (text, isTyping) => {
  const digits = compact(text);
  if (!digits || digitsHint(digits)) return digitsHint(digits);
  if (isTyping && digits.length < ROUTING_LENGTH) return null;
  if (digits.length !== ROUTING_LENGTH) return 'A routing number has 9 digits.';
  return passesAba(digits) ? null : MISTYPED;
};

export const emailHint: Hint = (typed, isTyping) => {
  const text = typed.trim();
  const looksRight = isEmail(text) && /@.+\../.test(text);
  return isTyping || !text || looksRight ? null : 'Check this email address.';
};

export function expiryHint(month: string, year: string, nowMs: number): string | null {
  const endsAt = new Date(Number(year), Number(month)).getTime();
  return month && year && endsAt <= nowMs ? 'This date has passed.' : null;
}

/** Both are calendar dates. A date field takes a year typed as 27 for the year 27. */
export function startDateHint(day: string, today: string): string | null {
  const year = parseInt(day, 10);
  if (year < 1000) return `The year reads as ${year}. Type all four digits.`;
  return day && day < today ? 'This date has passed.' : null;
}

export const STORE_NUMBER_HINT = 'Include any leading zeros: 0042 is not 42.';
