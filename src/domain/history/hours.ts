import { daysText } from '../schedules/hours-wording';
import type { Block } from '../schedules/plan';
import { clockLabel } from '../shared/wall-labels';

/** Opening hours, on each store's wall. As with a block, a night belongs to the day on which it starts. */
export type Hours = Pick<Block, 'days' | 'start' | 'end'>;

export const ALL_HOURS = 'all';

/** The hours that an alert, a report or an uptime goes by. Null for each store's own. */
export type CountedHours = Hours | typeof ALL_HOURS | null;

export const isGiven = (hours: CountedHours): hours is Hours => !!hours && hours !== ALL_HOURS;

export const USUAL_HOURS: Hours = { days: [1, 2, 3, 4, 5, 6, 7], start: '09:00', end: '21:00' };

const TIME = '((?:[01]\\d|2[0-3]):[0-5]\\d)';
const HOURS = new RegExp(`^([1-7]{1,7}),${TIME},${TIME}$`);

/** As `12345,09:00,17:00` or `all`, for addresses. Empty for each store's own. */
export const hoursParam = (hours: CountedHours): string =>
  isGiven(hours) ? `${hours.days.join('')},${hours.start},${hours.end}` : (hours ?? '');

export function hoursIn(param = ''): CountedHours {
  if (param === ALL_HOURS) return param;
  const [, days, start, end] = HOURS.exec(param) ?? [];
  return days && start && end ? { days: [...new Set(days)].sort().map(Number), start, end } : null;
}

/** Where no store has hours, going by theirs is going by all. */
export function hoursText(hours: CountedHours, hasStoreHours = true): string {
  if (isGiven(hours))
    return `${daysText(hours.days)}, ${clockLabel(hours.start)} to ${clockLabel(hours.end)}`;
  return !hours && hasStoreHours ? 'Each store’s hours' : 'All hours';
}
