import { plainDigits } from '../../shared/digits';
import { MOST_OPENINGS } from '../day-hours';
import { clockText, spansBetween, TIME, type Span, type Spans } from './clock-times';
import type { Opening } from './reading';

const LONGEST_CELL = 200;

const CLOSED = /^(?:closed?|shut|not open|clsd)(?: all day)?$/;
const ALL_DAY = /^(?:open )?(?:24 ?-?(?:h|hrs?|hours?)?(?: a day)?|24 ?[/x-] ?7|all day)$/;
const YEAR_AND_MONTH = /^20\d\d-\d\d$/;
const RANGE = new RegExp(`(?<![\\d:.])(${TIME}) ?- ?(${TIME})`, 'g');
const FILLER = /\b(?:and|open|from|breakfast|brunch|lunch|dinner)\b|[\s,;:&/+|()]/g;
const WHOLE_DAY: Opening = { start: '00:00', end: '00:00' };

/** In lower case, with one way to write a dash, a space, am and pm. */
const plain = (cell: string) =>
  plainDigits(cell)
    .toLowerCase()
    // A file that is not Unicode has lost its fixed spaces and its dashes.
    .replace(/\uFFFD(?=[ap]\.?m)/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/([ap])\. ?m\b\.?/g, '$1m')
    .replace(/(?:12(?::00)? ?)?(?:noon|midday)/g, '12pm')
    .replace(/(?:12(?::00)? ?)?midnight/g, '12am')
    .replace(/(?: ?(?:[-‐-―−~\uFFFD]|to|until|'?till?|thru|through))+/g, '-')
    .replace(/^['" ]+|[.'" ]+$/g, '');

/** The ways to take one of each, such that each opens after the one before has closed. */
const inOrder = (all: Span[][]): Span[][] =>
  all.reduce<Span[][]>(
    (days, spans) =>
      days.flatMap((day) =>
        spans.filter(([from]) => from >= (day.at(-1)?.[1] ?? 0)).map((span) => [...day, span]),
      ),
    [[]],
  );

function daysFrom(all: Spans[]): Span[][] {
  const fair = all.map((spans) => spans.fair);
  const found = [inOrder(fair), inOrder(all.map(({ possible }) => possible))];
  // Out of order, or overlapping, which the row's check then says.
  const anyOrder = () =>
    fair.reduce<Span[][]>(
      (days, spans) => days.flatMap((day) => spans.map((span) => [...day, span])),
      [[]],
    );
  return found.find((days) => days.length) ?? anyOrder();
}

const MOST_READINGS = 9;

/** Each fair reading of one day's hours, of which closed is the empty one. None if it cannot be read. */
export function readingsOf(cell: string): Opening[][] {
  if (cell.length > LONGEST_CELL) return [];
  const text = plain(cell);
  if (YEAR_AND_MONTH.test(text)) return [];
  if (CLOSED.test(text)) return [[]];
  if (ALL_DAY.test(text)) return [[WHOLE_DAY]];
  // Some tills write this for a closed day.
  if (/^0[0:.]* ?- ?0[0:.]*$/.test(text)) return [[WHOLE_DAY], []];

  const ranges = [...text.matchAll(RANGE)];
  if (!ranges.length || ranges.length > MOST_OPENINGS) return [];
  if (text.replace(RANGE, ' ').replace(FILLER, '')) return [];
  const all = ranges.flatMap(([, from = '', to = '']) => spansBetween(from, to) ?? []);
  const days = all.length === ranges.length ? daysFrom(all) : [];
  return (days.length > MOST_READINGS ? [] : days).map((spans) =>
    spans.map(([from, to]) => ({ start: clockText(from), end: clockText(to) })),
  );
}
