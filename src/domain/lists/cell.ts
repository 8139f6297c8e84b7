import { plainDigits } from '../shared/digits';
import { readStoreNumbers } from '../shared/store-numbers';
import { isStore, type Stores } from './stores';

/** A piece of a list, and the store numbers in it. */
export interface Entry {
  text: string;
  numbers: string[];
  /** It has other words too, so its numbers may be a week's or a street's. */
  isDoubtful: boolean;
}

const PUNCTUATION = /["“”'‘’`()[\]|+]/g;
const EMPTY_DECIMALS = /(?<=\d)\.00?(?!\d)/g;
const DECIMAL_COMMA = /^(\d+),00?$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:(?:[,'’ \u00a0\u202f]|\.(?!000$))\d{3})+(?:\.00?)?$/;
/** Reads as numbers, and is as likely a date or a count. */
const DATE_OR_COUNT = /\b\d\d?\/\d\d?\/\d{4}\b|^(?:0?\d|1[0-2])\/[0-3]?\d$|\d\s+stores\W*$/i;
/** "Store 12 Aspen", "Fernway #12" or "12 - Aspen". */
const NAMED =
  /^(?:[-*•]\s+)?(?:(?:\p{Lu}\p{L}*\s+)*(?:#|(?:[Ss]tore|STORE|No\.?)\s)\s*#?(\d+)\b|(\d+)\s*[-–—:(]\s*\p{L}{4})\D*$/u;
const EXCLUDING =
  /\b(?:not|never|except|excluding|exclude|without|but|skip|minus|closed)\b|n['’]t\b/i;

const certain = (text: string, ...numbers: string[]): Entry => ({
  text,
  numbers,
  isDoubtful: false,
});

/** Null if there is more to it than store numbers. */
function onlyNumbers(text: string, stores: Stores): Entry | null {
  // A store may be numbered in a way that the reading of typed numbers does not know.
  if (/^\d+$/.test(text) || isStore(text, stores)) return certain(text, text);
  const { numbers, problem } = readStoreNumbers(
    text.replace(PUNCTUATION, ' ').replace(EMPTY_DECIMALS, ''),
  );
  return problem || DATE_OR_COUNT.test(text) ? null : certain(text, ...numbers);
}

function amongWords(text: string): Entry {
  const [, marked, leading] = NAMED.exec(plainDigits(text)) ?? [];
  const named = marked ?? leading;
  if (named && !EXCLUDING.test(text)) return certain(text, named);
  const numbers = readStoreNumbers(text.replace(PUNCTUATION, ' ')).numbers.flatMap((word) =>
    readStoreNumbers(word.replace(/[!?]+$/, '')).numbers.filter((number) => /^\d+$/.test(number)),
  );
  return { text, numbers, isDoubtful: numbers.length > 0 };
}

/** `1,201` as 1201. Null for any other text. */
export const ungrouped = (text: string): string | null =>
  THOUSANDS.test(text) ? text.replace(EMPTY_DECIMALS, '').replace(/\D/g, '') : null;

/** One cell of a table, where a number has the spreadsheet's formatting. */
export function readCell(text: string, stores: Stores): Entry[] {
  const isPair =
    /^\d{3}[, ]\d{3}/.test(text) && text.split(/[, ]/).every((part) => isStore(part, stores));
  const whole = DECIMAL_COMMA.exec(text)?.[1] ?? ungrouped(text);
  if (whole && (!isPair || isStore(whole, stores))) return [certain(text, whole)];
  return [onlyNumbers(text, stores) ?? amongWords(text)].filter(saysSomething);
}

/** One typed line, where a word that is no number spoils only its own phrase. */
export function readLine(text: string, stores: Stores): Entry[] {
  const whole = onlyNumbers(text, stores);
  const phrases = () => text.split(/[,;|\t]/).map((phrase) => phrase.trim());
  const entries = whole
    ? [whole]
    : phrases().map((phrase) => onlyNumbers(phrase, stores) ?? amongWords(phrase));
  return entries.filter(saysSomething);
}

/** "Stores:" reads as an empty list. */
const saysSomething = ({ text, numbers }: Entry) =>
  numbers.length > 0 || readStoreNumbers(text.replace(PUNCTUATION, ' ')).numbers.length > 0;

export const certainNumbersIn = (cell: string, stores: Stores): string[] =>
  readCell(cell, stores).flatMap(({ isDoubtful, numbers }) => (isDoubtful ? [] : numbers));
