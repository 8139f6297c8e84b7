import { MINUTE_MS } from '../shared/time-units';

export const DAY_MINUTES = 24 * 60;
/** A time on a store's wall, in minutes since 1970 as if no clock ever changed. */
export type WallMinute = number;
export type WallSpan = [from: WallMinute, to: WallMinute];

/** NaN for what is no `2027-03-05T19:00`. */
export function wallMinuteOf(text: string): WallMinute {
  const minute = Date.parse(`${text}:00Z`) / MINUTE_MS;
  return Number.isFinite(minute) && wallText(minute) === text ? minute : NaN;
}

export const wallText = (minute: WallMinute): string =>
  new Date(minute * MINUTE_MS).toISOString().slice(0, 16);

/** NaN for what is no `09:30`. */
export function minuteOfDay(time: string): number {
  const [, hours, minutes] = /^([01]\d|2[0-3]):([0-5]\d)$/.exec(time) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

/** An end that is not after the start is on the next day. */
export const minutesIn = ({ start, end }: { start: string; end: string }): number =>
  (minuteOfDay(end) - minuteOfDay(start) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;

/** From 1 for Monday. The first day of 1970 was a Thursday. */
export const weekdayOf = (day: number): number => ((day + 3) % 7) + 1;
