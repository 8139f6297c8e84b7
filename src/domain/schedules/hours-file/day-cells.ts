import type { Ask } from '../../lists/ask';
import { openingsText } from '../hours-wording';
import { DAY_MINUTES } from '../wall-time';
import { clockText } from './clock-times';
import { readingsOf } from './openings';
import { isBlank, quoted, Unreadable, type Opening } from './reading';
import { dateAtStart } from './written-dates';

export const dayText = (openings: Opening[]): string =>
  openingsText(openings.map((times) => ({ ...times, days: [] })));

interface Cell {
  readings: Opening[][];
  isDate?: boolean;
}

/** Excel makes 5 September of `9-5`, or 9 May, by the country. Of `9-17` it may make September 2017. */
function asMangledDate(text: string): Cell {
  const { dates = [], rest } = dateAtStart(text) ?? {};
  const [date] = dates;
  if (!date || rest) return { readings: [] };
  const { year = 0, month, day } = date;
  const isMonthOfYear = day === 1 && year > 2012 && year <= 2024;
  const typed = [
    ...(isMonthOfYear ? [`${month}-${year - 2000}`] : []),
    `${month}-${day}`,
    `${day}-${month}`,
  ];
  return { readings: typed.flatMap(readingsOf), isDate: true };
}

const MOST_REMEMBERED = 5000;
// A table has the same few cells thousands of times, and is read again at each answer.
const remembered = new Map<string, Cell>();

function cellOf(text: string): Cell {
  let cell = remembered.get(text);
  if (!cell) {
    const readings = readingsOf(text);
    cell = readings.length ? { readings } : asMangledDate(text);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, cell);
  }
  return cell;
}

function chosen(text: string, { readings, isDate }: Cell, ask: Ask): Opening[] {
  const [first] = readings;
  if (!first)
    throw new Unreadable(
      `${quoted(text)} cannot be read as hours. Write them as 9am-5pm, 21:00-02:00, Closed or 24h`,
    );
  if (readings.length === 1 && !isDate) return first;
  const byText = new Map(readings.map((openings) => [dayText(openings), openings]));
  const answer = ask({
    id: `hours ${[...byText.keys()].join()}`,
    text: isDate
      ? `${quoted(text)} looks like hours that a spreadsheet turned into a date. Which hours did you mean?`
      : `Which hours are ${quoted(text)}?`,
    choices: [...byText.keys()].map((one) => [one, one]),
  });
  return byText.get(answer ?? '') ?? first;
}

/** One day's hours in one cell. */
export const hoursIn = (text: string, ask: Ask): Opening[] => chosen(text, cellOf(text), ask);

const NUMBER = /^\d*[.,]\d+(?:e[-+]?\d+)?$/i;
const DATE_BEFORE_TIME = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[T ](?=\d)/;

/** Excel keeps a time as a share of a day. `0.30` and `1.15` are no round times so, and are a clock's. */
function shareOfDay(cell: string): string | undefined {
  const minutes = NUMBER.test(cell) ? Number(cell.replace(',', '.')) * DAY_MINUTES : NaN;
  const isLong = /\d{3}|e/i.test(cell);
  const isShare = isLong
    ? minutes < 2 * DAY_MINUTES
    : minutes < DAY_MINUTES && Math.round(minutes) % 30 === 0;
  return isShare ? clockText(Math.round(minutes)) : undefined;
}

/** The times that an Open or a Close cell could be. As a number, 9.30 loses its zero, and 9.5 may be half past. */
function timesIn(cell: string): string[] {
  const share = shareOfDay(cell);
  if (share) return [share];
  const [, hour, decimals] = /^(\d\d?)[.,](\d\d?)$/.exec(cell) ?? [];
  if (!decimals) return [cell.replace(DATE_BEFORE_TIME, '')];
  const minutes = decimals.padEnd(2, '0');
  const ofHour = { '25': '15', '50': '30', '75': '45' }[minutes];
  return [...(ofHour ? [`${hour}:${ofHour}`] : []), `${hour}:${minutes}`];
}

/** One day's hours in an Open and a Close cell. Null if both are empty. */
export function hoursBetween(open: string, close: string, ask: Ask): Opening[] | null {
  const filled = [open, close].filter((cell) => !isBlank(cell));
  const [first] = filled;
  if (!first) return null;
  // Beside a share of a day, 1 is all of it.
  const isDayEnd = close === '1' && (open === '0' || shareOfDay(open));
  const ends = isDayEnd ? ['24:00'] : timesIn(close);
  const readings = timesIn(open)
    .flatMap((start) => ends.map((end) => cellOf(`${start} to ${end}`)))
    .flatMap((cell) => (cell.isDate ? [] : cell.readings));
  if (readings.length) return chosen(`${open} to ${close}`, { readings }, ask);

  // "Closed" or "24h" stands in one of them, or in both.
  const isWhole = !/^\d+$/.test(first) && cellOf(first).readings.length > 0;
  if (isWhole && filled.every((cell) => cell.toLowerCase() === first.toLowerCase()))
    return hoursIn(first, ask);
  if (filled.length === 1)
    throw new Unreadable(`${quoted(first)} has no ${isBlank(open) ? 'opening' : 'closing'} time`);
  return chosen(`${open} to ${close}`, { readings }, ask);
}
