import { DAY_MS, MINUTE_MS } from '../shared/time-units';
import { remembered } from './remembered';
import { DAY_MINUTES, type WallMinute } from './wall-time';
import { ZONE_DATA, ZONE_DATA_FROM_MS } from './zone-data';

// Node and browsers keep the zone rules that they were built with, and laws change. So the rules
// are carried here, and the platform is asked only about years and names that those lack.

const STRETCHES = new Map(
  ZONE_DATA.flatMap(([names, stretches]) =>
    names.split(' ').map((name) => [name.toLowerCase(), stretches] as const),
  ),
);

const platformClocks = new Map<string, Intl.DateTimeFormat>();

function platformOffset(timeZone: string, ms: number): number {
  const clock =
    platformClocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  platformClocks.set(timeZone, clock);
  const wallMs = Date.parse(`${clock.format(ms).replace(' ', 'T')}Z`);
  return wallMs / MINUTE_MS - Math.floor(ms / MINUTE_MS);
}

/** Minutes east of UTC, and the zone's letters where they leave no doubt. */
function ruleAt(zone: string, ms: number): [offset: number, letters?: string] {
  let minutesLeft = (ms - ZONE_DATA_FROM_MS) / MINUTE_MS;
  if (minutesLeft >= 0)
    for (const stretch of STRETCHES.get(zone.toLowerCase()) ?? [])
      if ((minutesLeft -= stretch[0]) < 0) return [stretch[1], stretch[2]];
  return [platformOffset(zone, ms)];
}

/** An IANA name. A bare offset is refused, since it knows of no summer time. */
export function isTimeZone(name: string): boolean {
  if (STRETCHES.has(name.toLowerCase())) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    // The platform also takes letters such as IST, which mean several zones.
    return name.includes('/');
  } catch {
    return false;
  }
}

/** The zone's wall clock, as a time to be read in UTC. */
export const wallMsAt = (ms: number, zone: string): number => ms + ruleAt(zone, ms)[0] * MINUTE_MS;

/** As `CST` and `GMT-6`. */
export function zoneNamesAt(ms: number, zone: string): { letters?: string; offsetText: string } {
  const [offset, letters] = ruleAt(zone, ms);
  const [hours, minutes] = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60];
  const distance = `${offset < 0 ? '-' : '+'}${hours}${minutes ? `:${minutes}` : ''}`;
  return { letters, offsetText: `GMT${offset ? distance : ''}` };
}

/** By zone and day, the offset where no change of the clocks is near. A chain asks about the same few days over and over. */
const steadyOffsets = remembered((zone: string) =>
  remembered((day: number) => {
    const [before, after] = [day - 1, day + 2].map((near) => ruleAt(zone, near * DAY_MS)[0]);
    return before === after ? before : undefined;
  }),
);

/** When the wall clock first reaches this time: 03:00 for a skipped 02:30, and the first 01:30 of two. */
export function instantOf(minute: WallMinute, zone: string): number {
  const wallMs = minute * MINUTE_MS;
  const steady = steadyOffsets(zone)(Math.floor(minute / DAY_MINUTES));
  if (steady !== undefined) return wallMs - steady * MINUTE_MS;
  // No zone changes its clocks twice in three days.
  const [before] = ruleAt(zone, wallMs - DAY_MS);
  const [after] = ruleAt(zone, wallMs + DAY_MS);
  let ms = wallMs - Math.max(before, after) * MINUTE_MS;
  if (before !== after) while (wallMsAt(ms, zone) < wallMs) ms += MINUTE_MS;
  return ms;
}
