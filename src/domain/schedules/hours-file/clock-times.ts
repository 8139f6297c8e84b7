import { DAY_MINUTES } from '../wall-time';
import { twoDigits } from './reading';

const HOUR = 60;
const NOON = 12 * HOUR;

/** `9`, `9:30`, `9.30`, `9h30`, `09:30:00` or `0930`, perhaps with `am` or `pm`. */
export const TIME = String.raw`(?:\d{3,4}|\d\d?(?:[:.h]\d\d(?::\d\d)?)?)(?: ?(?:[ap]m?|h|hrs?|uhr)(?![a-z]))?`;

interface Time {
  minute: number;
  /** It says am or pm. */
  hasHalf: boolean;
  /** Only a 24-hour clock writes it so: `17`, `09` or `1030`. */
  isFullClock: boolean;
  /** As `10:30`, which either clock writes. */
  isLong: boolean;
  hasShortHour: boolean;
}

function timeOf(text: string): Time | null {
  const [, hours = '', minutes = '0'] =
    /^(\d\d?)(\d\d)(?!\d)/.exec(text) ?? /^(\d+)(?:[:.h](\d\d))?/.exec(text) ?? [];
  const half = /([ap])m?$/.exec(text)?.[1];
  const hour = Number(hours);
  const inDay = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  const minute = inDay * HOUR + Number(minutes);
  if (Number(minutes) >= HOUR || minute > DAY_MINUTES || hour > 24) return null;
  if (half && hour > 12 && inDay !== hour) return null;
  return {
    minute: minute % DAY_MINUTES,
    hasHalf: !!half,
    isFullClock: !half && (hour > 12 || /^0|^\d{4}|h/.test(text)),
    isLong: /^\d\d[:.]/.test(text),
    hasShortHour: hours.length === 1,
  };
}

/** In minutes from the day's midnight. It may end on the next day. */
export type Span = [from: number, to: number];

const spanFrom = (start: number, end: number): Span => [
  start,
  end > start ? end : end + DAY_MINUTES,
];

export const clockText = (minute: number): string =>
  `${twoDigits(Math.floor(minute / HOUR) % 24)}:${twoDigits(minute % HOUR)}`;

/** Hours that a store could well keep. A bar that opens in the late afternoon closes later than the rest. */
function isUsual([from, to]: Span): boolean {
  const latest = from >= 16 * HOUR && from < 19 * HOUR ? 28 * HOUR : 26.5 * HOUR;
  return from >= 4 * HOUR && to >= 10 * HOUR && to <= latest;
}

const isLongEnough = ([from, to]: Span) =>
  to - from >= (from >= 11 * HOUR && from <= NOON ? HOUR : 2 * HOUR);

export interface Spans {
  /** The readings that somebody could fairly mean. */
  fair: Span[];
  /** With the brief ones, which are fair beside another opening. */
  possible: Span[];
}

const only = (...spans: Span[]): Spans => ({ fair: spans, possible: spans });

function onFullClock(start: Time, end: Time): Spans {
  const written = spanFrom(start.minute, end.minute);
  const later = end.minute + NOON;
  const mayBeAfternoon =
    end.minute < NOON && end.minute <= start.minute && later > start.minute && !end.hasHalf;
  // `09:00-05:00` and `13:00-5:00` may be a 12-hour clock's after all.
  const isDoubtful =
    !end.isFullClock || (end.minute >= 4 * HOUR && written[1] - written[0] >= 19 * HOUR);
  return mayBeAfternoon && isDoubtful ? only([start.minute, later], written) : only(written);
}

/** What two times could mean. Null if either is no time. */
export function spansBetween(from: string, to: string): Spans | null {
  const [start, end] = [timeOf(from), timeOf(to)];
  if (!start || !end) return null;
  const isFull =
    (end.isFullClock && (!start.hasHalf || end.minute > NOON)) ||
    (start.isFullClock && (!end.hasShortHour || start.minute >= 13 * HOUR));
  if (isFull) return onFullClock(start, end);

  const minutesOf = ({ minute, hasHalf, isFullClock }: Time) =>
    hasHalf || isFullClock ? [minute] : [minute % NOON, (minute % NOON) + NOON];
  const all = minutesOf(start).flatMap((one) => minutesOf(end).map((two) => spanFrom(one, two)));
  const isAsWritten = ([one, two]: Span) =>
    start.isLong && end.isLong && one === start.minute && two === end.minute;
  const possible = all.filter(isUsual);
  const fair = possible.filter((span) => isLongEnough(span) || isAsWritten(span));
  return fair.length ? { fair, possible } : only(...all);
}
