import { formatTime } from './time-format';

/** Empty where the server gave no usable time. */
export function dayLabel(epochS: number | null): string {
  const ms = new Date((epochS ?? NaN) * 1000).getTime();
  return Number.isNaN(ms) ? '' : formatTime(ms, { dateStyle: 'medium' });
}

export const momentLabel = (ms: number): string =>
  formatTime(ms, { dateStyle: 'medium', timeStyle: 'short' });

/** `YYYY-MM-DD` where the user is, which may not be the day in UTC. */
export function localDay(nowMs: number): string {
  const date = new Date(nowMs);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** For text that starts `YYYY-`. A date field takes any year, and makes 0026 of a typed 26. */
export const yearProblem = (date: string): string | null =>
  /^20\d\d-/.test(date) ? null : 'Enter a four-digit year from 2000 to 2099';

export const newestFirst = <T extends { datedS: number | null }>(items: T[]): T[] =>
  [...items].sort((a, b) => (b.datedS ?? 0) - (a.datedS ?? 0));
