const TEXT_LIMIT = 255;
export const LONG_TEXT_LIMIT = 2000;

// Made on first use: it is slow to make, and the first screen sorts nothing.
let collator: Intl.Collator | undefined;

export const compareNaturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'base' })).compare(a, b);

// Letters whose accent Unicode does not split off.
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe' };

/** Text without case or accents, ready for a matcher. */
export const searchable = (...parts: string[]): string =>
  parts
    .join(' ')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|[øłđßæœ]/gu, (letter) => PLAIN_LETTERS[letter] ?? '');

/** Tests whether a `searchable` text holds every word of the query. */
export function matcherFor(query: string): (text: string) => boolean {
  const words = searchable(query).split(/\s/);
  return (text) => words.every((word) => text.includes(word));
}

export const grouped = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : noun.endsWith('x') ? 'es' : 's'}`;

export function minutesAndSeconds(seconds: number): string {
  const whole = Number.isFinite(seconds) ? Math.max(0, Math.floor(seconds)) : 0;
  return [Math.floor(whole / 60), whole % 60].map((n) => String(n).padStart(2, '0')).join(':');
}

/** Counts code points, as the server does, so that an emoji is one character. */
export const lengthOf = (text: string): number => [...text].length;

export const lengthProblem = (label: string, text: string, limit = TEXT_LIMIT): string | null =>
  lengthOf(text) > limit
    ? `${label} can be at most ${grouped(limit)} characters; this one has ${grouped(lengthOf(text))}`
    : null;
