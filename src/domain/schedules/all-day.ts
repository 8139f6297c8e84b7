import { DAY_MINUTES, wallMinuteOf, wallText } from './wall-time';

// An all-day event runs from 00:00 on its first day to 00:00 after its last.

interface Times {
  start: string;
  end: string;
}

const MIDNIGHT = 'T00:00';

/** Empty for what is no date. */
function daysAfter(date: string, days: number): string {
  const minute = wallMinuteOf(date + MIDNIGHT);
  return Number.isNaN(minute) ? '' : wallText(minute + days * DAY_MINUTES).slice(0, 10);
}

/** A time that is not yet given does not count against it. */
export const isAllDay = ({ start, end }: Times): boolean =>
  [start, end].every((time) => !time || time.endsWith(MIDNIGHT));

/** The first and the last date that it touches. */
export const datesOf = ({ start, end }: Times): [first: string, last: string] => [
  start.slice(0, 10),
  daysAfter(end.slice(0, 10), end.endsWith(MIDNIGHT) ? -1 : 0),
];

export function allDayOn(first: string, last: string): Times {
  const next = daysAfter(last, 1);
  return { start: first && first + MIDNIGHT, end: next && next + MIDNIGHT };
}
