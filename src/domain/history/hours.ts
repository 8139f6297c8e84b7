import { daysText } from '../schedules/hours-wording';
import type { Block } from '../schedules/plan';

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

export const hoursText = (hours: Hours | null): string =>
  hours ? `${daysText(hours.days)}, ${hours.start} to ${hours.end}` : 'All hours';
