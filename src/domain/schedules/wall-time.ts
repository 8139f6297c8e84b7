import { Temporal } from 'temporal-polyfill';
import { MINUTE_MS } from '../shared/time-units';

export const DAY_MINUTES = 24 * 60;
const MOST_REMEMBERED = 20_000;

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

/** An IANA name. A bare offset is refused, since it knows of no summer time. */
export function isTimeZone(name: string): boolean {
  try {
    Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name);
    return /^[a-z][\w+/-]*$/i.test(name);
  } catch {
    return false;
  }
}

function firstInstantAt(minute: WallMinute, zone: string): number {
  const wall = Temporal.PlainDateTime.from(wallText(minute));
  const earlier = wall.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const isSkipped = !earlier.toPlainDateTime().equals(wall);
  return ((isSkipped && earlier.getTimeZoneTransition('next')) || earlier).epochMilliseconds;
}

const instants = new Map<string, number>();

/** When the wall clock first reaches this time: 03:00 for a skipped 02:30, and the first 01:30 of two. */
export function instantOf(minute: WallMinute, zone: string): number {
  if (instants.size > MOST_REMEMBERED) instants.clear();
  const key = `${minute} ${zone}`;
  const instant = instants.get(key) ?? firstInstantAt(minute, zone);
  instants.set(key, instant);
  return instant;
}
