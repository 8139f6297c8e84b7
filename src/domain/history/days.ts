import { wallTimeIn } from '../schedules/wording';
import { yearProblem } from '../shared/dates';
import { DAY_MS, MINUTE_MS } from '../shared/time-units';

// A day is its date on a store's wall, as `2027-03-05`.

export const dayNumberOf = (day: string): number => Date.parse(day) / DAY_MS;

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text = ''): boolean =>
  !yearProblem(text) && Date.parse(text) > 0 && dayAfter(text, 0) === text;

/** For what was typed into a day's field, if anything. */
export const dayProblem = (text = ''): string | null =>
  text && !isDay(text) ? (yearProblem(text) ?? 'Enter a real date') : null;

export const dayIn = (timeZone: string, ms: number): string =>
  wallTimeIn(timeZone, ms).slice(0, 10);

export const mondayOf = (day: string): string =>
  dayAfter(day, -((new Date(day).getUTCDay() + 6) % 7));

/** Oldest first. */
export const daysUpTo = (lastDay: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => dayAfter(lastDay, index + 1 - count));

/** As `2 h 5 min`, in its two largest units. */
export function lengthText(ms: number): string {
  const minutes = Math.round(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const [large, small] =
    hours >= 48
      ? [`${Math.floor(hours / 24)} days`, hours % 24 && `${hours % 24} h`]
      : [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`];
  return [large, small].filter(Boolean).join(' ') || 'under a minute';
}
