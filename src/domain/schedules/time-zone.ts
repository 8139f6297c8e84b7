import { Temporal } from 'temporal-polyfill';
import { wallText, type WallMinute } from './wall-time';

const MOST_REMEMBERED = 20_000;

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
