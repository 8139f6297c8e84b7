import { groupBy } from '../shared/group-by';
import { wallFormat } from '../shared/time-format';
import { openingsText } from './hours-wording';
import { dateKey, type DatedHours } from './store-hours';
import { wallMinuteOf } from './wall-time';

/** All that is set for one date. */
export interface SpecialDay {
  key: string;
  date: string;
  yearly: boolean;
  all: DatedHours[];
}

const dayOfYear = wallFormat({ month: 'short', day: 'numeric' });
const fullDate = wallFormat({ dateStyle: 'medium' });

export const isDate = (date: string): boolean => wallMinuteOf(`${date}T00:00`) >= 0;

/** As `Dec 24, 2027` or `Dec 25, every year`. */
export function specialDateText({ date, yearly = false }: DatedHours): string {
  return yearly ? `${dayOfYear(Date.parse(date))}, every year` : fullDate(Date.parse(date));
}

export const specialDayText = (day: SpecialDay): string =>
  `${specialDateText(day)}: ${openingsText(day.all)}`;

/** A yearly one's turn on or after `today`. Only for comparing: it may be a 29 February that is not. */
function nextDateOf({ date, yearly }: SpecialDay, today: string): string {
  if (!yearly) return date;
  return Number(today.slice(0, 4)) + Number(date.slice(5) < today.slice(5)) + date.slice(4);
}

export const hasPassed = ({ date, yearly }: DatedHours, today: string): boolean =>
  !yearly && date < today;

/** In the order that they come, and after them those that have passed. */
export function specialDaysOf(dates: DatedHours[], today: string): SpecialDay[] {
  const orderOf = (day: SpecialDay) => `${Number(hasPassed(day, today))}${nextDateOf(day, today)}`;
  return [...groupBy(dates, dateKey)]
    .map(([key, all]) => ({ key, date: all[0]?.date ?? '', yearly: !!all[0]?.yearly, all }))
    .sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
}
