import type { Block } from '../schedules/plan';
import { DAY_NAMES } from '../schedules/wording';

/** Opening hours, on each store's wall. As with a block, a night belongs to the day on which it starts. */
export type Hours = Pick<Block, 'days' | 'start' | 'end'>;

export const USUAL_HOURS: Hours = { days: [1, 2, 3, 4, 5, 6, 7], start: '09:00', end: '21:00' };

const TIME = '((?:[01]\\d|2[0-3]):[0-5]\\d)';
const HOURS = new RegExp(`^([1-7]{1,7}),${TIME},${TIME}$`);

/** As `12345,09:00,17:00`, for addresses. Empty for all hours. */
export const hoursParam = (hours: Hours | null): string =>
  hours ? `${hours.days.join('')},${hours.start},${hours.end}` : '';

export function hoursIn(param = ''): Hours | null {
  const [, days, start, end] = HOURS.exec(param) ?? [];
  return days && start && end ? { days: [...new Set(days)].sort().map(Number), start, end } : null;
}

export function hoursText(hours: Hours | null): string {
  if (!hours) return 'All hours';
  const names = hours.days.map((day) => DAY_NAMES[day - 1]?.slice(0, 3));
  const isRun =
    names.length > 2 && Math.max(...hours.days) - Math.min(...hours.days) < names.length;
  const days =
    names.length === 7 ? 'Every day' : isRun ? `${names[0]} to ${names.at(-1)}` : names.join(', ');
  return `${days}, ${hours.start} to ${hours.end}`;
}
