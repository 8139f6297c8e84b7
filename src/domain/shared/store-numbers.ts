import { plainDigits } from './digits';

const LONGEST_RANGE = 200;
const BULLET = /^[ \t]*[-*•][ \t]+/gm;
const FILLER = /\b(?:stores?|numbers?|nos?|and)(?![a-z])\.?|\bn°|[#&:]/gi;
const RANGE_MARK = / ?(?:[-–—]|\b(?:to|through|thru)\b) ?/gi;
const NUMBER = /^[a-z]{0,3}\d+[a-z]?$/i;

/** Null for what is neither a store number nor a range of them. */
function numbersIn(word: string): string[] | null {
  if (NUMBER.test(word)) return [word];
  const [, from = '', to] = /^(\d+)-(\d+)$/.exec(word) ?? [];
  const length = Number(to) - Number(from) + 1;
  if (!(length > 1 && length <= LONGEST_RANGE)) return null;
  return Array.from({ length }, (_, step) =>
    String(Number(from) + step).padStart(from.length, '0'),
  );
}

export const notANumber = (text: string): string =>
  `“${text}” is not a store number, or a rising range of up to ${LONGEST_RANGE}. Write them as 1201, 1205-1208.`;

/** A list of stores as people write it. What cannot be read stays in it, and is its problem. */
export function readStoreNumbers(typed: string): { numbers: string[]; problem: string | null } {
  const words = plainDigits(typed)
    .replace(BULLET, '')
    .replace(FILLER, ' ')
    .replace(/[ \t]+/g, ' ')
    .replace(RANGE_MARK, '-')
    .split(/(?:[\s,;/]|\.(?!\d))+/)
    .filter(Boolean);
  const unread = words.find((word) => !numbersIn(word));
  return {
    numbers: [...new Set(words.flatMap((word) => numbersIn(word) ?? word))],
    problem: unread ? notANumber(unread) : null,
  };
}

/** What is left of a store's number once a spreadsheet has dropped its zeros. */
export const bareStoreNumber = (number: string): string =>
  number.toLowerCase().replace(/^0+(?=\d)/, '');
