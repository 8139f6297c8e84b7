import { DAY_MS } from '../../shared/time-units';
import { isDate } from '../special-days';
import { MONTHS } from './month-names';
import { twoDigits } from './reading';

export interface WrittenDate {
  year?: number;
  month: number;
  day: number;
}

const MONTH = `(?<name>${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)(?![a-z])\\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])`;
// Not the 2000 of `2000-2300`, nor the 10 of `Dec 24 10-2`.
const YEAR = String.raw`(?:,? (?<year>20\d\d)(?!\d| ?[-–] ?\d{4})|[-/](?<short>(?:20)?\d\d)(?![\d-]|:\d))?`;

const FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)(?:[t ]00:00(?::00)?$)?`,
  String.raw`(?<one>\d\d?)(?<mark>[-/.])(?<other>\d\d?)\k<mark>(?<short>(?:20)?\d\d)(?!\d)`,
  String.raw`(?<one>\d\d?)/(?<other>\d\d?)(?![\d/])`,
  `${DAY}(?:\\.? ?|[-/]| of )${MONTH}${YEAR}`,
  `${MONTH}[-/ ]?${DAY}${YEAR}`,
].map((form) => new RegExp(`^${form}`, 'i'));

/** The day before Excel's first, as it counts from March 1900 on. */
const EXCEL_START_MS = Date.UTC(1899, 11, 30);

export const isoDate = ({ month, day }: WrittenDate, year: number): string =>
  `${year}-${twoDigits(month)}-${twoDigits(day)}`;

/** The date that a text starts with, and what follows it. Of two readings, the first has the day first. */
export function dateAtStart(cell: string): { dates: WrittenDate[]; rest: string } | null {
  // A date whose cell has lost its format is a count of days.
  const text = /^[3-6]\d{4}$/.test(cell)
    ? new Date(EXCEL_START_MS + Number(cell) * DAY_MS).toISOString().slice(0, 10)
    : cell;
  const found = FORMS.map((form) => form.exec(text)).find(Boolean);
  if (!found) return null;
  const { year, short, name, month, day, one, other }: Partial<Record<string, string>> =
    found.groups ?? {};
  const named = MONTHS.findIndex(
    (full) => name && full.toLowerCase().startsWith(name.toLowerCase()),
  );
  const pairs = one
    ? [[one, other], ...(Number(one) === Number(other) ? [] : [[other, one]])]
    : [[day, month ?? named + 1]];
  const inYear = Number(year ?? (short && `20${short.slice(-2)}`)) || undefined;
  return {
    dates: pairs
      .map(([first, second]) => ({ year: inYear, month: Number(second), day: Number(first) }))
      .filter((date) => isDate(isoDate(date, inYear ?? 2000))),
    rest: text.slice(found[0].length).trim(),
  };
}
