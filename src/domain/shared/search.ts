import { compareNaturally } from './text';

const SPELT_OUT: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ĸ: 'k' };
const FROM_Z_TO_A = [...'zyxwvutsrqponmlkjihgfedcba'];

/** For a letter such as `ð` or `ı`, with no accent to split off: it sorts right after its plain one. */
const plainLetter = (letter: string) =>
  SPELT_OUT[letter] ?? FROM_Z_TO_A.find((plain) => compareNaturally(plain, letter) <= 0) ?? '';

/** Text without case, accents or apostrophes, ready for a matcher. */
export const searchable = (...parts: string[]): string =>
  parts
    .join(' ')
    .replace(/['‘’`´ʼʻ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|[ʼʾ]/gu, '')
    .replace(/(?![a-z])\p{Script=Latin}/gu, plainLetter);

/** Tests whether a `searchable` text holds every word of the query. */
export function matcherFor(query: string): (text: string) => boolean {
  const words = searchable(query).split(/\s/);
  return (text) => words.every((word) => text.includes(word));
}
