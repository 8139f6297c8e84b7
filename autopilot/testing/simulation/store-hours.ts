import { DAY_S, MONDAY_S, type Hours, type Span } from './scenario';
import { wallTime } from './world';

/** Counted from the first Monday. */
export const dayOf = (wallS: number): number => Math.floor((wallS - MONDAY_S) / DAY_S);

/** When a store is open, by its own hours, then its group's, then everyone's. Null where none says. */
export function openingsOn(levels: Hours[], day: number): Span[] | null {
  const today = levels.some(({ dates }) => dates) ? wallTime(day * DAY_S).slice(0, 10) : '';
  const [exception] = levels.flatMap(({ dates = [] }) => [
    ...dates.filter((one) => !one.yearly && one.date === today),
    ...dates.filter((one) => one.yearly && one.date.slice(4) === today.slice(4)),
  ]);
  const week = levels.find((level) => level.week)?.week;
  const usual = week && (week.days.includes((((day % 7) + 7) % 7) + 1) ? week.open : []);
  const open = exception?.open ?? usual;
  return open?.map(([fromS, toS]) => [fromS + day * DAY_S, toS + day * DAY_S]) ?? null;
}

/** Null unless it is closed and none of `heard` is on. A day that it stays closed counts from its midnight. */
export function closedSinceS(levels: Hours[], heard: Span[], wallS: number): number | null {
  const day = dayOf(wallS);
  const [today, yesterday] = [openingsOn(levels, day), openingsOn(levels, day - 1)];
  const spans = [...(yesterday ?? []), ...(today ?? []), ...heard];
  if (!today || spans.some(([fromS, toS]) => fromS <= wallS && wallS < toS)) return null;
  const midnightS = MONDAY_S + (today.length && yesterday ? day - 1 : day) * DAY_S;
  return Math.max(midnightS, ...spans.flatMap(([, toS]) => (toS <= wallS ? toS : [])));
}
