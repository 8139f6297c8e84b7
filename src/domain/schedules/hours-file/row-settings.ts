import type { Ask } from '../../lists/ask';
import type { DatedHours } from '../store-hours';
import { isTimeZone } from '../time-zone';
import { zoneLabel } from '../zone-choices';
import { zonesNamed } from '../zone-names';
import type { Columns } from './columns';
import { hoursBetween, hoursIn } from './day-cells';
import type { Row } from './layout';
import { isBlank, quoted, Unreadable, type Context, type Opening } from './reading';
import { specialDaysIn } from './special-day-cells';
import { DAYS, daysNamed, EVERY_DAY } from './weekdays';

/** Closed is no openings, and an empty cell is null. */
type DayEntry = { days: number[]; openings: Opening[] | null };

/** What one row says. A part whose cell is empty is left out. */
export interface RowSettings {
  zone?: string;
  dates?: DatedHours[];
  days: DayEntry[];
}

const AT_DAYS = new RegExp(`(${DAYS})`, 'i');
const LONGEST_WEEK = 1000;

/** The zone that a cell names. */
function zoneIn(cell: string, { ask, today }: Context): string {
  // Whatever a store is set to, it can be written so, even if no name here leads to it.
  const zones =
    /^[A-Z]\w+\/[A-Z][\w/+-]*$/.test(cell) && isTimeZone(cell) ? [cell] : zonesNamed(cell);
  const [first] = zones;
  if (!first)
    throw new Unreadable(
      `${quoted(cell)} is not a time zone that we know. Write a large city, or a name such as Eastern`,
    );
  if (zones.length === 1) return first;
  const answer = ask({
    id: `zone ${cell.toLowerCase()}`,
    text: `Which time zone is ${quoted(cell)}?`,
    choices: zones.map((zone) => [zone, zoneLabel(zone, Date.parse(today))]),
  });
  return answer ?? first;
}

function everyDay(ask: Ask): number[] {
  ask({
    id: 'no day',
    text: 'Some hours have no day. Which days are they for?',
    choices: [['all', 'Every day']],
  });
  return EVERY_DAY;
}

/** As `Mon-Fri 9-5, Sat 10-4, Sun closed`. */
function weekIn(cell: string, ask: Ask): DayEntry[] {
  const text = cell.replace(/\s+/g, ' ');
  const [before = '', ...parts] = text.length > LONGEST_WEEK ? [text] : text.split(AT_DAYS);
  const trimmed = (part: string) => part.replace(/^[ :,]+|[ ,;|/]+$/g, '');
  if (!parts.length) return [{ openings: hoursIn(cell, ask), days: everyDay(ask) }];
  // `9-5 daily` has its days last.
  const [hours, names] = before.trim() ? [[before, ...parts], parts] : [parts.slice(1), parts];
  if (before.trim() && trimmed(parts.at(-1) ?? ''))
    throw new Unreadable(`${quoted(cell)} does not say which hours are for which days`);
  return names.flatMap((name, at) =>
    at % 2 ? [] : { days: daysNamed(name) ?? [], openings: hoursIn(trimmed(hours[at] ?? ''), ask) },
  );
}

function daysIn(cells: string[], columns: Columns, ask: Ask): DayEntry[] {
  const dayCell = cells[columns.day] ?? '';
  const rowDays = dayCell ? daysNamed(dayCell) : undefined;
  if (rowDays === null) throw new Unreadable(`${quoted(dayCell)} is not a day of the week`);
  if (rowDays && /^(?:y|yes|true|x|1|closed)$/i.test(cells[columns.isClosed] ?? ''))
    return [{ days: rowDays, openings: [] }];

  return columns.times.flatMap(({ days = rowDays, at, closeAt }): DayEntry[] => {
    const cell = cells[at] ?? '';
    if (closeAt === undefined && isBlank(cell)) return days ? [{ days, openings: null }] : [];
    if (closeAt === undefined && !days) return weekIn(cell, ask);
    const openings =
      closeAt === undefined ? hoursIn(cell, ask) : hoursBetween(cell, cells[closeAt] ?? '', ask);
    if (days) return [{ days, openings }];
    if (openings && columns.day >= 0) throw new Unreadable('Its day is empty');
    return openings ? [{ days: everyDay(ask), openings }] : [];
  });
}

export function settingsIn(
  { cells, isTooWide }: Row,
  columns: Columns,
  context: Context,
): RowSettings {
  if (isTooWide)
    throw new Unreadable(
      'It has more cells than the header. Put quotes around a cell that holds a comma',
    );
  const [zone = '', dates = ''] = [cells[columns.zone], cells[columns.dates]];
  return {
    days: daysIn(cells, columns, context.ask),
    ...(!isBlank(zone) && { zone: zoneIn(zone, context) }),
    ...(!isBlank(dates) && { dates: specialDaysIn(dates, context) }),
  };
}
