import { groupBy } from '../shared/group-by';
import { clockLabel } from '../shared/wall-labels';
import { remembered } from './remembered';
import { spanOf, type DatedHours, type WeekHours } from './store-hours';
import { DAY_NAMES } from './wording';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** As `Every day`, `Mon to Fri` or `Mon, Wed`. */
export function daysText(days: number[]): string {
  const names = days.map((day) => DAY_NAMES[day - 1]?.slice(0, 3));
  const isRun = names.length > 2 && Math.max(...days) - Math.min(...days) < names.length;
  if (names.length === 7) return 'Every day';
  return isRun ? `${names[0]} to ${names.at(-1)}` : names.join(', ');
}

// A chain's thousands of stores have the same few times.
const knownLabel = remembered<string, string>(clockLabel);
/** A form's week may still lack a time. */
const timeLabel = (time: string) => (time ? knownLabel(time) : '…');

/** One day's, as `11:00 AM to 2:00 PM and 5:00 PM to 11:00 PM`. A file has its own way to `write` a time. */
export function openingsText(all: (WeekHours | DatedHours)[], write = timeLabel): string {
  const open = all.filter(({ start }) => start);
  const startOf = (times: WeekHours | DatedHours) => spanOf(times)[0]?.[0] ?? 0;
  return (
    open
      .sort((a, b) => startOf(a) - startOf(b))
      .map(({ start = '', end = '' }) =>
        start === '00:00' && end === start ? '24 hours' : `${write(start)} to ${write(end)}`,
      )
      .join(' and ') || 'closed'
  );
}

/** A line for each set of days that share their hours. None where the week is not known. */
export const weekLines = (week: WeekHours[]): string[] =>
  [
    ...groupBy(week.length ? EVERY_DAY : [], (day) =>
      openingsText(week.filter(({ days }) => days.includes(day))),
    ),
  ].map(([times, days]) => `${daysText(days)} ${times}`);
