import { groupBy } from '../shared/group-by';
import { remembered } from './remembered';
import {
  DAY_MINUTES,
  minuteOfDay,
  minutesIn,
  wallText,
  weekdayOf,
  type WallSpan,
} from './wall-time';

/** Without times, closed. An end that is not after the start is on the next day. */
interface Times {
  start?: string;
  end?: string;
}

export interface WeekHours extends Times {
  /** From 1 for Monday. */
  days: number[];
}

export interface DatedHours extends Times {
  /** As `2027-12-25`. */
  date: string;
  yearly?: boolean;
}

export interface StoreHours {
  /** A day that it does not name is closed. Empty where the week is not known. */
  week: WeekHours[];
  dates: DatedHours[];
}

/** What has been set for a store, a group or everyone. The rest is inherited. */
export interface HoursSettings extends Partial<StoreHours> {
  timeZone?: string;
}

export const HOURS_PARTS = ['timeZone', 'week', 'dates'] as const;

/** A yearly date without its year. */
export const dateKey = ({ date, yearly }: DatedHours): string => (yearly ? date.slice(5) : date);

/** From a store's own settings to the widest. The first zone and week count, and the dates of all. */
export function inherited(levels: HoursSettings[]): StoreHours & { timeZone?: string } {
  const dates: DatedHours[] = [];
  for (const level of levels) {
    const taken = new Set(dates.map(dateKey));
    dates.push(
      ...(level.dates ?? []).filter(
        (one) => !taken.has(dateKey(one)) && !taken.has(one.date.slice(5)),
      ),
    );
  }
  return {
    timeZone: levels.find(({ timeZone }) => timeZone)?.timeZone,
    week: levels.find(({ week }) => week?.length)?.week ?? [],
    dates,
  };
}

/** In minutes from its day's midnight. People write 23:59 for the day's end. */
export function spanOf({ start, end }: Times): WallSpan[] {
  if (!start || !end) return [];
  const from = minuteOfDay(start);
  return [[from, end === '23:59' ? DAY_MINUTES : from + minutesIn({ start, end })]];
}

const byStart = (a: WallSpan, b: WallSpan) => a[0] - b[0];
const spansOf = (all: Times[]) => all.flatMap(spanOf).sort(byStart);

function calendarOf({ week, dates }: StoreHours) {
  const byWeekday = Array.from({ length: week.length && 7 }, (): WallSpan[] => []);
  for (const times of week)
    for (const span of spanOf(times))
      for (const day of new Set(times.days)) byWeekday[day - 1]?.push(span);
  return {
    byWeekday: byWeekday.map((spans) => spans.sort(byStart)),
    byDate: new Map([...groupBy(dates, dateKey)].map(([key, some]) => [key, spansOf(some)])),
  };
}

// Thousands of rooms ask about the same few hours.
const calendars = new WeakMap<StoreHours, ReturnType<typeof calendarOf>>();

// Wording a date takes far longer than looking it up.
const dateKeysOf = remembered((day: number) => {
  const date = wallText(day * DAY_MINUTES).slice(0, 10);
  return { date, yearly: date.slice(5) };
});

/** When a store is open on a day, counted from 1970. Empty if it is closed, and null if that is not known. */
export function openingsOn(hours: StoreHours | undefined, day: number): WallSpan[] | null {
  if (!hours) return null;
  let calendar = calendars.get(hours);
  if (!calendar) calendars.set(hours, (calendar = calendarOf(hours)));
  const { byDate, byWeekday } = calendar;
  const midnight = day * DAY_MINUTES;
  const { date, yearly } = dateKeysOf(day);
  const spans = byDate.get(date) ?? byDate.get(yearly) ?? byWeekday[weekdayOf(day) - 1];
  return spans?.map(([from, to]) => [midnight + from, midnight + to]) ?? null;
}

/**
 * When a store is closed on these days, and none of `busy` is going on. A closed day starts a span
 * of its own, so that none is so long that its start depends on the days asked about.
 */
export function closedSpans(
  hours: StoreHours | undefined,
  days: number[],
  busy: WallSpan[],
): WallSpan[] {
  const taken = [...busy];
  for (const day of days) {
    const [openings, midnight] = [openingsOn(hours, day), day * DAY_MINUTES];
    if (openings?.length) taken.push(...openings);
    else taken.push([midnight, openings ? midnight : midnight + DAY_MINUTES]);
  }
  const closed: WallSpan[] = [];
  let freeFrom = Infinity;
  for (const [index, [from, to]] of taken.sort(([a], [b]) => a - b).entries()) {
    if (freeFrom < from) closed.push([freeFrom, from]);
    freeFrom = index ? Math.max(freeFrom, to) : to;
  }
  return closed;
}
