import { groupBy } from '../shared/group-by';
import type { WeekHours } from './store-hours';
import { DAY_NAMES } from './wording';

interface Opening {
  start: string;
  end: string;
}

/** A day as it is typed. Its `openings` count only while it is open, and are kept meanwhile. */
export interface DayHours {
  state: 'open' | 'closed' | 'always';
  openings: Opening[];
}

/** Seven days of these are as many as a week can hold. */
export const MOST_OPENINGS = 6;

const USUAL: Opening = { start: '09:00', end: '17:00' };
const ALWAYS: Opening = { start: '00:00', end: '00:00' };

export function dayHoursOf(all: Partial<Opening>[]): DayHours {
  const openings = all
    .flatMap(({ start, end }) => (start && end ? { start, end } : []))
    .sort((a, b) => (a.start < b.start ? -1 : 1));
  if (!openings.length) return { state: 'closed', openings: [USUAL] };
  return openings.some(({ start, end }) => start === ALWAYS.start && end === ALWAYS.end)
    ? { state: 'always', openings: [USUAL] }
    : { state: 'open', openings };
}

/** One without times for a closed day. */
export const timesOf = ({ state, openings }: DayHours): Partial<Opening>[] =>
  state === 'open' ? openings : [state === 'always' ? ALWAYS : {}];

export const lacksTime = ({ state, openings }: DayHours): boolean =>
  state === 'open' && openings.some(({ start, end }) => !start || !end);

/** From Monday. A week that is not set starts as 9 to 17. */
export const daysOfWeek = (week: WeekHours[] = []): DayHours[] =>
  DAY_NAMES.map((_, index) =>
    dayHoursOf(week.length ? week.filter(({ days }) => days.includes(index + 1)) : [USUAL]),
  );

const textOf = (day: DayHours) => JSON.stringify(timesOf(day));

export const areAlike = (days: DayHours[]): boolean => new Set(days.map(textOf)).size === 1;

export const weekOfDays = (all: DayHours[]): WeekHours[] =>
  [...groupBy(all.entries(), ([, day]) => textOf(day))].flatMap(([text, same]) =>
    (JSON.parse(text) as Partial<Opening>[]).map((times) => ({
      days: same.map(([index]) => index + 1),
      ...times,
    })),
  );
