import { CLOCK, SHORT_DAY, wallFormat } from './time-format';
import { MINUTE_MS } from './time-units';

export const wallClock = wallFormat(CLOCK);
export const wallDayAndClock = wallFormat({ ...SHORT_DAY, ...CLOCK });
const [wallHour, wallDay] = [wallFormat({ hour: 'numeric' }), wallFormat(SHORT_DAY)];

/** `19:40`, or 1,180 minutes after midnight, as `7:40 PM`. */
export const clockLabel = (time: string | number): string =>
  wallClock(typeof time === 'number' ? time * MINUTE_MS : Date.parse(`1970-01-01T${time}Z`));

/** 19 as `7 PM`. */
export const hourLabel = (hour: number): string => wallHour(hour * 60 * MINUTE_MS);

/** `2027-03-05` as `Fri, Mar 5`. */
export const dateLabel = (day: string): string => wallDay(Date.parse(day));
