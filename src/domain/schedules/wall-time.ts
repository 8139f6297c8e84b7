import { MINUTE_MS } from '../shared/time-units';

export const DAY_MINUTES = 24 * 60;
/** A time on a store's wall, in minutes since 1970 as if no clock ever changed. */
export type WallMinute = number;

/** NaN for what is no `2027-03-05T19:00`. */
export function wallMinuteOf(text: string): WallMinute {
  const minute = Date.parse(`${text}:00Z`) / MINUTE_MS;
  return Number.isFinite(minute) && wallText(minute) === text ? minute : NaN;
}

export const wallText = (minute: WallMinute): string =>
  new Date(minute * MINUTE_MS).toISOString().slice(0, 16);

export const minuteOfDay = (time: string): number => wallMinuteOf(`1970-01-01T${time}`);

/** From 1 for Monday. The first day of 1970 was a Thursday. */
export const weekdayOf = (day: number): number => ((day + 3) % 7) + 1;
