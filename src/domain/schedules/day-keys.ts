import type { Block } from './plan';
import { remembered } from './remembered';
import { openingsOn, type StoreHours } from './store-hours';
import { DAY_MINUTES, wallText, weekdayOf } from './wall-time';
import { dayOfAnyWeek, EVERY_DAY, usualHours } from './week';

// Stores that differ over a week still share most of their days, so answers are remembered by day.

const weeks = new WeakMap<StoreHours, string[]>();

/** The same for two stores that have the same hours on a weekday. */
export function weekdayKey(hours: StoreHours | undefined, weekday: number): string {
  if (!hours) return 'null';
  let keys = weeks.get(hours);
  if (!keys) {
    const usual = usualHours(hours);
    keys = EVERY_DAY.map((day) => String(openingsOn(usual, dayOfAnyWeek(day))));
    weeks.set(hours, keys);
  }
  return keys[(weekday - 1) % 7] ?? '';
}

/** Likewise for a day counted from 1970, which may have a dated exception. */
export function dayKeys(): (hours: StoreHours | undefined, day: number) => string {
  const dateOf = remembered((day: number) => wallText(day * DAY_MINUTES).slice(5, 10));
  return (hours, day) =>
    hours?.dates.some(({ date }) => date.endsWith(dateOf(day)))
      ? String(openingsOn(hours, day))
      : weekdayKey(hours, weekdayOf(day));
}

/** A block that ends at opening may go by the next day's hours too. */
export const readsNextDay = (blocks: Block[]): boolean =>
  blocks.some(({ end }) => end.startsWith('open'));
