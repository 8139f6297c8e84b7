import { dayAfter, dayNumberOf } from '../../src/domain/history/days';
import { ALL_HOURS, isGiven, type CountedHours } from '../../src/domain/history/hours';
import { openingsOn, type StoreHours } from '../../src/domain/schedules/store-hours';
import { instantOf, wallMsAt } from '../../src/domain/schedules/time-zone';
import {
  DAY_MINUTES,
  minuteOfDay,
  minutesIn,
  weekdayOf,
  type WallSpan,
} from '../../src/domain/schedules/wall-time';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { overlapMs, type Span } from './spans';

/** What tells a store's time. */
export interface StoreClock {
  timeZone: string;
  hours?: StoreHours;
}

/** A store's whole day. */
export function windowOf(day: string, timeZone: string): Span {
  const midnight = dayNumberOf(day) * DAY_MINUTES;
  return [instantOf(midnight, timeZone), instantOf(midnight + DAY_MINUTES, timeZone)];
}

/** That many of a store's days, ending with this one. */
export const spanUpTo = (lastDay: string, days: number, timeZone: string): Span => [
  windowOf(dayAfter(lastDay, 1 - days), timeZone)[0],
  windowOf(lastDay, timeZone)[1],
];

/** Null where it would go by the store's hours, and those do not say. */
function knownOpenings(
  counted: CountedHours,
  { hours }: StoreClock,
  day: number,
): WallSpan[] | null {
  if (!isGiven(counted)) return openingsOn(hours, day);
  const start = day * DAY_MINUTES + minuteOfDay(counted.start);
  return counted.days.includes(weekdayOf(day)) ? [[start, start + minutesIn(counted)]] : [];
}

/** A day without hours counts whole. */
const countedOpenings: typeof knownOpenings = (counted, store, day) =>
  (counted === ALL_HOURS ? null : knownOpenings(counted, store, day)) ?? [
    [day * DAY_MINUTES, (day + 1) * DAY_MINUTES],
  ];

/** Day by day. A night belongs to the day on which it starts, also where the next day's hours reach into it. */
function spansOn(
  openingsOf: (day: number) => WallSpan[] | null,
  timeZone: string,
  firstDay: number,
  days: number,
): Span[][] {
  let takenUntil = -Infinity;
  return Array.from({ length: days + 1 }, (_, index) => {
    const spans: Span[] = [];
    for (const [start, end] of openingsOf(firstDay + index - 1) ?? []) {
      const from = Math.max(start, takenUntil);
      if (from >= end) continue;
      spans.push([instantOf(from, timeZone), instantOf(end, timeZone)]);
      takenUntil = end;
    }
    return spans;
  }).slice(1);
}

/** The time that counts on each of these days, from the first on. */
export const countedSpans = (
  counted: CountedHours,
  store: StoreClock,
  firstDay: string,
  days: number,
): Span[][] =>
  spansOn(
    (day) => countedOpenings(counted, store, day),
    store.timeZone,
    dayNumberOf(firstDay),
    days,
  );

function timeIn(openingsOf: (day: number) => WallSpan[] | null, timeZone: string, span: Span) {
  const dayAt = (ms: number) => Math.floor(wallMsAt(ms, timeZone) / DAY_MS);
  // From the night before.
  const firstDay = dayAt(span[0]) - 1;
  return overlapMs(
    spansOn(openingsOf, timeZone, firstDay, dayAt(span[1]) - firstDay + 1).flat(),
    span,
  );
}

export const isOpenAt = (counted: CountedHours, store: StoreClock, atMs: number): boolean =>
  counted === ALL_HOURS ||
  (!counted && !store.hours) ||
  timeIn((day) => countedOpenings(counted, store, day), store.timeZone, [atMs, atMs + 1]) > 0;

/** For how much of a span a store is known to be open, by the hours that are given or else by its own. */
export const knownOpenMs = (counted: CountedHours, store: StoreClock, span: Span): number =>
  timeIn((day) => knownOpenings(counted, store, day), store.timeZone, span);
