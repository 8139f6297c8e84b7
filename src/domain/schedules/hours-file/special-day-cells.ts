import { plainDigits } from '../../shared/digits';
import { isDate } from '../special-days';
import type { DatedHours } from '../store-hours';
import { hoursIn } from './day-cells';
import { MONTHS } from './month-names';
import { quoted, Unreadable, type Context } from './reading';
import { dateAtStart, isoDate, type WrittenDate } from './written-dates';

const YEARLY = /\(?\b(?:(?:every|each) year|yearly|annually)\b\)?/i;
const EVERY = /^every /i;
/** Eight years can pass without a 29 February. */
const YEARS_AHEAD = 9;
const LONGEST_CELL = 10_000;

/** A comma parts two days only where a date follows it. */
function entriesIn(cell: string): string[] {
  const entries: string[] = [];
  for (const line of plainDigits(cell).split(/[;|\n]/))
    for (const [index, part] of line.split(',').entries()) {
      const text = part.replace(/\s+/g, ' ').trim();
      const isNew = !index || dateAtStart(text.replace(EVERY, ''));
      entries.push(isNew ? text : `${entries.pop()}, ${text}`);
    }
  return entries.filter(Boolean);
}

function oneOf(dates: WrittenDate[], written: string, { ask }: Context): WrittenDate | undefined {
  if (dates.length < 2) return dates[0];
  const answer = ask({
    id: 'date order',
    text: `Which date is in ${quoted(written)}? All such dates are then read that way.`,
    choices: dates.map(({ day, month }, index) => [String(index), `${day} ${MONTHS[month - 1]}`]),
  });
  return dates[Number(answer ?? 0)];
}

function readEntry(entry: string, context: Context): DatedHours[] {
  const { ask, today } = context;
  const text = entry.replace(YEARLY, '').replace(EVERY, '').trim();
  const { dates = [], rest = '' } = dateAtStart(text) ?? {};
  const written = oneOf(dates, entry, context);
  if (!written)
    throw new Unreadable(
      `${quoted(entry)} does not start with a date. Write it as 24 Dec 2027: 9am-2pm, or 25 Dec every year: closed`,
    );
  const hours = rest.replace(/^[\s,:=–—\uFFFD-]+/, '');
  if (dateAtStart(hours.replace(/^(?:to|until|and|&) /i, ''))?.dates.length)
    throw new Unreadable(
      `${quoted(entry)} has several dates. Give each its hours, with a semicolon between`,
    );
  const openings = hours ? hoursIn(hours, ask) : [];
  if (!hours)
    ask({
      id: 'date alone',
      text: `The special day ${quoted(entry)} has no hours. What does a date alone mean?`,
      choices: [['closed', 'Closed']],
    });

  const isYearly =
    text !== entry ||
    (!written.year &&
      ask({
        id: 'no year',
        text: `${quoted(entry)} has no year. When do such days count?`,
        choices: [
          ['yearly', 'Every year'],
          ['once', 'Only the next time'],
        ],
      }) === 'yearly');
  const thisYear = Number(today.slice(0, 4));
  const years = Array.from({ length: YEARS_AHEAD }, (_, ahead) => thisYear + ahead);
  const date = written.year
    ? isoDate(written, written.year)
    : (years.map((year) => isoDate(written, year)).find((one) => one >= today && isDate(one)) ??
      '');
  const day = { date, ...(isYearly && { yearly: true }) };
  return openings.length ? openings.map((times) => ({ ...day, ...times })) : [day];
}

/** As `25 Dec every year: closed; 24 Dec 2027: 9am-2pm`. */
export function specialDaysIn(cell: string, context: Context): DatedHours[] {
  if (cell.length > LONGEST_CELL)
    throw new Unreadable(`${quoted(cell)} is too long for special days`);
  return /^none$/i.test(cell) ? [] : entriesIn(cell).flatMap((entry) => readEntry(entry, context));
}
