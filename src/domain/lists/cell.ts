import { plainDigits } from '../shared/digits';
import { bareStoreNumber, readStoreNumbers } from '../shared/store-numbers';
import { legible } from './lost-characters';
import { EMPTY_DECIMALS, fromPowersOfTen, ungrouped } from './number-formats';
import type { ListedStore, Stores } from './stores';

/** A piece of a list, and the store numbers in it. */
export interface Entry {
  text: string;
  numbers: string[];
  /** Its numbers may be a week's or a street's. */
  isDoubtful: boolean;
  /** What to ask, where the doubt is not about other words. */
  doubt?: string;
  /** In place of numbers: the stores that go by this name. */
  named?: ListedStore[];
}

const PUNCTUATION = /["“”'‘’`()[\]|+]/g;
const DECIMAL_COMMA = /^(\d+),00?$/;
/** Reads as numbers, and is as likely a date, a time or a count. */
const DATE_OR_COUNT =
  /\b\d\d?\/\d\d?\/\d{4}\b|^(?:0?\d|1[0-2])\/[0-3]?\d$|\d: ?\d|\d\s+stores\W*$/i;
/** "Store 12 Aspen", "Fernway #12" or "12 - Aspen". */
const LABELLED =
  /^(?:[-*•]\s+)?(?:(?:\p{Lu}\p{L}*\s+){0,8}(?:#|(?:[Ss]tore|STORE|No)\s|No\.)\s*#?(\d+)\b|(\d+)\s*[-–—:(]\s*\p{L}{4})\D*$/u;
const NUMBER_AND_NAME = /^\d+ \p{Lu}\D*$/u;
const NO_NAME =
  /\b(?:ave?|avenue|st|street|rd|road|blvd|boulevard|dr|drive|ln|lane|way|hwy|highway|pkwy|parkway|broadway|plaza|square|place|court|stores|locations)\b/i;
const NTH = /\b\d+(?:st|nd|rd|th)\b/gi;
const EXCLUDING =
  /\b(?:not|never|except|excluding|exclude|without|but|skip|minus|closed)\b|n['’\uFFFD]t\b/i;

export const isExcluding = (text: string): boolean => EXCLUDING.test(text);

const certain = (text: string, numbers: string[]): Entry => ({ text, numbers, isDoubtful: false });

const wordsIn = (text: string) => readStoreNumbers(legible(text).replace(PUNCTUATION, ' ')).numbers;

/** Null if there is more to it than store numbers. */
function onlyNumbers(text: string, stores: Stores): Entry | null {
  const plain = legible(text);
  // A store may be numbered in a way that the reading of typed numbers does not know.
  if (/^\d+$/.test(plain) || stores.has(plain)) return certain(text, [plain]);
  const power = fromPowersOfTen(plain);
  if (power)
    return {
      text,
      numbers: [power.number],
      isDoubtful: !power.isExact,
      doubt: `“${text}” may have been rounded. Is it store ${power.number}?`,
    };
  const { numbers, problem } = readStoreNumbers(
    plain.replace(PUNCTUATION, ' ').replace(EMPTY_DECIMALS, ''),
  );
  return problem || DATE_OR_COUNT.test(plain) ? null : certain(text, numbers);
}

/** Null unless the whole text is a store's name. */
export function readName(text: string, stores: Stores): Entry | null {
  const named = stores.named(text);
  if (!named.length) return null;
  // "Store 12" may be the name of one store and the number of another.
  const numbers = onlyNumbers(text, stores)?.numbers.filter((number) => stores.has(number)) ?? [];
  if (!numbers.length) return { ...certain(text, []), named };
  const own = named.map(({ number }) => bareStoreNumber(number));
  return { text, numbers, isDoubtful: !numbers.every((one) => own.includes(bareStoreNumber(one))) };
}

/** Null unless it is all numbers, or a name. */
export const readPlainly = (text: string, stores: Stores): Entry | null =>
  readName(text, stores) ?? onlyNumbers(text, stores);

export function amongWords(text: string): Entry {
  const [, marked, leading] = LABELLED.exec(plainDigits(legible(text)).replace(NTH, 'some')) ?? [];
  const labelled = marked ?? leading;
  if (labelled && !isExcluding(text)) return certain(text, [labelled]);
  const numbers = wordsIn(text).flatMap((word) =>
    readStoreNumbers(word.replace(/[!?]/g, ' ')).numbers.filter((number) =>
      /^0*[1-9]\d*$/.test(number),
    ),
  );
  return { text, numbers, isDoubtful: numbers.length > 0 };
}

/** Under a store heading, "501 Madison" is a store. "501 Madison Ave" is its address. */
export function underStoreHeading(entry: Entry): Entry {
  const isStore =
    NUMBER_AND_NAME.test(entry.text) && !NO_NAME.test(entry.text) && !isExcluding(entry.text);
  return isStore ? { ...entry, isDoubtful: false } : entry;
}

/** "Stores:" reads as an empty list. */
export const saysSomething = ({ text, numbers, named }: Entry): boolean =>
  Boolean(named) || numbers.length > 0 || wordsIn(text).length > 0;

/** One cell of a table, where a number has the spreadsheet's formatting. */
export function readCell(text: string, stores: Stores): Entry {
  const isPair =
    /^\d{3}[, ]\d{3}/.test(text) && text.split(/[, ]/).every((part) => stores.has(part));
  const whole = DECIMAL_COMMA.exec(text)?.[1] ?? ungrouped(text);
  if (whole && (!isPair || stores.has(whole))) return certain(text, [whole]);
  return readPlainly(text, stores) ?? amongWords(text);
}

/** It has a name, or numbers that need no question. */
export const isClear = ({ named, numbers, isDoubtful }: Entry): boolean =>
  Boolean(named) || (numbers.length > 0 && !isDoubtful);
