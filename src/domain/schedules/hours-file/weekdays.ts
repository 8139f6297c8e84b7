export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

const NAMES = [
  'm|mo|mon|mondays?',
  'tu|tues?|tuesdays?',
  'w|we|weds?|wednesdays?',
  'th|thu|thurs?|thursdays?',
  'f|fr|fri|fridays?',
  'sa|sat|saturdays?',
  'su|sun|sundays?',
];
const SETS: [string, number[]][] = [
  ...NAMES.map((names, index): [string, number[]] => [names, [index + 1]]),
  ['week ?days?', [1, 2, 3, 4, 5]],
  ['week ?ends?', [6, 7]],
  ['daily|every ?day|all days|all week', EVERY_DAY],
];
const WHOLE = SETS.map(([names, days]) => [new RegExp(`^(?:${names})$`), days] as const);

const DAY = `(?<![a-z.])(?:${SETS.map(([names]) => names).join('|')})(?![a-z])\\.?`;
const TO = '[-–—\\uFFFD]|\\b(?:to|thru|through)\\b';
const AND = '[,&/+]|\\band\\b';
/** Finds `Mon`, `Mon-Fri` or `Sat & Sun` in a text. */
export const DAYS = `${DAY}(?: ?(?:${TO}|${AND})? ?${DAY}){0,6}`;
const ONLY_DAYS = new RegExp(`^${DAYS}$`);
const PART = new RegExp(`(${TO})? ?(${DAY})`, 'g');

/** From 1 for Monday. Null unless the whole text names days. */
export function daysNamed(cell: string): number[] | null {
  const text = cell.toLowerCase().replace(/\s+/g, ' ').trim();
  if (!ONLY_DAYS.test(text)) return null;
  const days: number[] = [];
  for (const [, isRange, name = ''] of text.matchAll(PART)) {
    const named = WHOLE.find(([names]) => names.test(name.replace('.', '')))?.[1] ?? [];
    // A range may run over the week's end, as Fri-Mon does.
    if (isRange) while (days.at(-1) !== named[0]) days.push(((days.at(-1) ?? 0) % 7) + 1);
    days.push(...named);
  }
  return [...new Set(days)].sort();
}
