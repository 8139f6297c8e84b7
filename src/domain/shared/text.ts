const TEXT_LIMIT = 255;
export const LONG_TEXT_LIMIT = 2000;

// Made on first use: it is slow to make, and the first screen sorts nothing.
let collator: Intl.Collator | undefined;

export const compareNaturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'base' })).compare(a, b);

/** A whole number is grouped by hand: the first use of `Intl` holds up a slow phone for 30 ms. */
export const formatNumber = (count: number): string =>
  Number.isSafeInteger(count)
    ? String(count).replace(/\B(?=(\d{3})+$)/g, ',')
    : count.toLocaleString('en-US');

export const namesText = (names: string[], most = 8): string =>
  [
    ...names.slice(0, most),
    ...(names.length > most ? [`and ${formatNumber(names.length - most)} more`] : []),
  ].join(' · ');

export const plural = (noun: string): string => noun + (/[sx]$/.test(noun) ? 'es' : 's');

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${count === 1 ? noun : plural(noun)}`;

/** Counts code points, as the server does, so that an emoji is one character. */
export const lengthOf = (text: string): number => [...text].length;

export const lengthProblem = (label: string, text: string, limit = TEXT_LIMIT): string | null =>
  lengthOf(text) > limit
    ? `${label} can be at most ${formatNumber(limit)} characters; this one has ${formatNumber(lengthOf(text))}`
    : null;

/** Two names are the same if these are. */
export const nameKey = (name: string): string => name.trim().toLowerCase();
