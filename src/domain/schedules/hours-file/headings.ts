import { headingRank } from '../../lists/header';
import { daysNamed } from './weekdays';

type TimesPart = 'open' | 'close' | 'both';

export type Heading =
  | { kind: 'store'; rank: number }
  | { kind: 'name' | 'zone' | 'perhapsZone' | 'dates' | 'day' | 'isClosed' }
  /** Without `days`, the row says which they are. */
  | { kind: 'times'; part: TimesPart; days?: number[] };

const LONGEST_HEADING = 60;

const PLAIN: [RegExp, Heading][] = [
  [/^(?:(?:store|shop|location|site|branch|restaurant) ?)?name$/, { kind: 'name' }],
  [/^(?:number|no\.?|nr|#)$/, { kind: 'store', rank: 1.5 }],
  [/^(?:store |local )?(?:time[- ]?zone|tz)$/, { kind: 'zone' }],
  [/^zone$/, { kind: 'perhapsZone' }],
  [/^(?:special (?:days?|dates?|hours)|holidays?(?: hours)?|exceptions?)$/, { kind: 'dates' }],
  [/^(?:days?|weekday|day of (?:the )?week)$/, { kind: 'day' }],
  [/^(?:is )?closed\??$/, { kind: 'isClosed' }],
];

const BOTH = /\b(?:open(?:ing)? (?:hours|times)|open ?[-/&] ?close)\b/;
const OPEN = /\b(?:open(?:s|ing)?|start|from)\b/;
const CLOSE = /\b(?:clos(?:es?|ing)|end|until)\b|\bto$/;
const FILLER =
  /\b(?:store|business|trading|regular|of operation|hours?|hrs|times?|at|lunch|dinner|[1-6])\b/g;

function timesHeading(text: string): Heading | null {
  const words = text.replace(BOTH, 'hours');
  const [isOpen, isClose] = [OPEN.test(words), CLOSE.test(words)];
  const rest = words
    .replace(OPEN, '')
    .replace(CLOSE, '')
    .replace(FILLER, '')
    .replace(/^[^a-z\d]+|[^a-z\d]+$/g, '');
  const part = isOpen === isClose ? 'both' : isOpen ? 'open' : 'close';
  if (!rest) return isOpen || isClose || /hours|hrs/.test(words) ? { kind: 'times', part } : null;
  const days = daysNamed(rest);
  return days && { kind: 'times', part, days };
}

/** Null for a heading that says nothing of stores or hours. */
export function headingOf(cell: string): Heading | null {
  if (!cell || cell.length > LONGEST_HEADING) return null;
  const text = cell
    .replace(/([a-z])(?=Open|Close|Hours|Time|Day|Of|Week|Start|\d)/g, '$1 ')
    .toLowerCase()
    .replace(/\((?!open|close)[^()]*\)/g, '')
    .replace(/[\s_:*()]+/g, ' ')
    .trim();
  const rank = headingRank(cell);
  return (
    PLAIN.find(([pattern]) => pattern.test(text))?.[1] ??
    (rank ? { kind: 'store', rank } : timesHeading(text))
  );
}

/** For the reader of files, to find the header by. */
export const hoursHeadingRank = (cell: string): number => Number(!!headingOf(cell.trim()));
