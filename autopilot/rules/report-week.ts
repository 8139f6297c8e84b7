import { dayAfter, mondayOf } from '../../src/domain/history/days';
import { wallTimeIn } from '../../src/domain/schedules/wording';

/** On Monday, in the time zone of the reader's link. */
const SENT_AT = '07:00';

/** The latest week that has ended, from Monday morning on. */
export function weekDueAt(timeZone: string, nowMs: number): string {
  const wall = wallTimeIn(timeZone, nowMs);
  const monday = mondayOf(wall.slice(0, 10));
  return dayAfter(monday, wall < `${monday}T${SENT_AT}` ? -14 : -7);
}

/** A change of zone can move the due week back by one. A report from further ahead was sent by a wrong clock. */
export const isUnreported = (week: string, reportedWeek = ''): boolean =>
  week > reportedWeek || reportedWeek > dayAfter(week, 7);
