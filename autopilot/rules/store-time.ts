import { dayAfter, dayNumberOf, daysUpTo } from '../../src/domain/history/days';
import type { Hours } from '../../src/domain/history/hours';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { instantOf } from '../../src/domain/schedules/time-zone';
import {
  DAY_MINUTES,
  minuteOfDay,
  minutesIn,
  weekdayOf,
} from '../../src/domain/schedules/wall-time';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { Span } from './spans';

/** A store's day, or its opening hours on that day. Empty on a day when it is closed. */
export function windowOf(day: string, timeZone: string, hours: Hours | null = null): Span {
  const number = dayNumberOf(day);
  const start = number * DAY_MINUTES + (hours ? minuteOfDay(hours.start) : 0);
  const minutes = !hours
    ? DAY_MINUTES
    : hours.days.includes(weekdayOf(number))
      ? minutesIn(hours)
      : 0;
  return [instantOf(start, timeZone), instantOf(start + minutes, timeZone)];
}

/** That many of a store's days, ending with this one. */
export const spanUpTo = (lastDay: string, days: number, timeZone: string): Span => [
  windowOf(dayAfter(lastDay, 1 - days), timeZone)[0],
  windowOf(lastDay, timeZone)[1],
];

export function isOpenAt(hours: Hours | null, timeZone: string, atMs: number): boolean {
  if (!hours) return true;
  // Its day, or the night before, whichever side of UTC the store is on.
  return daysUpTo(isoOf(atMs + DAY_MS).slice(0, 10), 4).some((day) => {
    const [fromMs, toMs] = windowOf(day, timeZone, hours);
    return fromMs <= atMs && atMs < toMs;
  });
}
