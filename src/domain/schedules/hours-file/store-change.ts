import type { HoursChange } from '../../../contract/autopilot/hours';
import type { Ask, Question } from '../../lists/ask';
import { groupBy } from '../../shared/group-by';
import { MOST_OPENINGS } from '../day-hours';
import { overlapIn } from '../hours-checks';
import { daysText, openingsText } from '../hours-wording';
import { PLAN_LIMITS } from '../plan';
import { specialDateText } from '../special-days';
import { dateKey, type DatedHours, type WeekHours } from '../store-hours';
import { DAY_NAMES } from '../wording';
import type { CurrentHours } from './current-hours';
import { dayText } from './day-cells';
import { Unreadable, type Opening } from './reading';
import type { RowSettings } from './row-settings';
import { EVERY_DAY } from './weekdays';

export type HoursEdit = Pick<HoursChange, 'timeZone' | 'week' | 'addDates' | 'removeDates'>;

interface ChangeLine {
  what: string;
  from: string;
  to: string;
}

export interface Change {
  edit: HoursEdit;
  /** None if nothing changes. */
  lines: ChangeLine[];
  /** The file leaves out a special day that the store inherits, and which so stays. */
  keepsInherited?: boolean;
}

const NO_CHANGE: Change = { edit: {}, lines: [] };
const NOT_SET = 'not set';

const distinct = <T>(all: T[]) => [
  ...new Map(all.map((one) => [JSON.stringify(one), one])).values(),
];

function requireNoOverlap(hours: Parameters<typeof overlapIn>[0]): void {
  const overlap = overlapIn(hours);
  if (overlap) throw new Unreadable(overlap.text);
}

const openingsNow = ({ week }: CurrentHours, day: number): Opening[] =>
  week.flatMap(({ days, start, end }) =>
    days.includes(day) && start && end ? { start, end } : [],
  );

/** For a day that the file says nothing of. */
function unsaid(day: number, isListed: boolean, now: CurrentHours, ask: Ask): Opening[] {
  const kept = openingsNow(now, day);
  if (now.week.length && !kept.length) return [];
  const answer = ask({
    id: isListed ? 'empty day' : 'missing day',
    text: isListed
      ? 'What does an empty day mean?'
      : `What are the hours on a day that the table leaves out, such as ${DAY_NAMES[day - 1]}?`,
    choices: [
      ['closed', 'Closed'],
      ['keep', 'The hours that the store has now'],
    ],
  });
  if (answer === 'keep' && !now.week.length)
    throw new Unreadable(`${DAY_NAMES[day - 1]} has no hours, and the store has none to keep`);
  return answer === 'keep' ? kept : [];
}

function weekChange(entries: RowSettings['days'], now: CurrentHours, ask: Ask): Change {
  if (!entries.some(({ openings }) => openings)) return NO_CHANGE;
  const byDay = EVERY_DAY.map((day) => {
    const listed = entries.filter(({ days }) => days.includes(day));
    const said = listed.flatMap(({ openings }) => (openings ? [openings] : []));
    const openings = said.length ? distinct(said.flat()) : unsaid(day, listed.length > 0, now, ask);
    if (openings.length && said.some(({ length }) => !length))
      throw new Unreadable(`${DAY_NAMES[day - 1]} is both closed and open`);
    if (openings.length > MOST_OPENINGS)
      throw new Unreadable(`${DAY_NAMES[day - 1]} has more than ${MOST_OPENINGS} openings`);
    return {
      day,
      openings,
      from: now.week.length ? dayText(openingsNow(now, day)) : NOT_SET,
      to: dayText(openings),
    };
  });
  const changed = byDay.filter(({ from, to }) => from !== to);
  if (!changed.length) return NO_CHANGE;

  const open = [...groupBy(byDay, ({ to }) => to).values()].flatMap((same): WeekHours[] =>
    (same[0]?.openings ?? []).map((times) => ({ days: same.map(({ day }) => day), ...times })),
  );
  requireNoOverlap({ week: open });
  return {
    // An empty week would be inherited.
    edit: { week: open.length ? open : [{ days: EVERY_DAY }] },
    lines: [...groupBy(changed, ({ from, to }) => `${from}>${to}`).values()].flatMap((same) =>
      same
        .slice(0, 1)
        .map(({ from, to }) => ({ what: daysText(same.map(({ day }) => day)), from, to })),
    ),
  };
}

/** By `dateKey`, as `Dec 25, every year: closed`. */
const specialDayTexts = (dates: DatedHours[]) =>
  new Map(
    [...groupBy(dates, dateKey)].map(([key, same]) => [
      key,
      `${same.map(specialDateText)[0]}: ${openingsText(same)}`,
    ]),
  );

/** The cell takes the place of the store's own special days. One that it inherits is not copied. */
function datesChange(given: DatedHours[], now: CurrentHours): Change {
  const dates = distinct(given);
  const own = now.own.dates ?? [];
  const [wanted, held, owned] = [
    specialDayTexts(dates),
    specialDayTexts(now.dates),
    specialDayTexts(own),
  ];
  const added = [...wanted].filter(([key, text]) => held.get(key) !== text);
  const removed = [...owned].filter(([key]) => !wanted.has(key));
  const [isAdded, isRemoved] = [new Map(added), new Map(removed)];
  const addDates = dates.filter((one) => isAdded.has(dateKey(one)));
  const removeDates = own.filter((one) => isRemoved.has(dateKey(one)));
  const kept = own.filter((one) => !isAdded.has(dateKey(one)) && !isRemoved.has(dateKey(one)));
  if (kept.length + addDates.length > PLAN_LIMITS.dates)
    throw new Unreadable(`A store can have at most ${PLAN_LIMITS.dates} special days`);
  requireNoOverlap({ dates: addDates });

  const hoursIn = (text?: string) => text?.split(': ')[1];
  const line = (text: string, from?: string, to?: string) => ({
    what: text.split(': ')[0] ?? '',
    from: hoursIn(from) ?? NOT_SET,
    to: hoursIn(to) ?? 'removed',
  });
  return {
    edit: { ...(addDates.length && { addDates }), ...(removeDates.length && { removeDates }) },
    lines: [
      ...added.map(([key, text]) => line(text, held.get(key), text)),
      ...removed.map(([, text]) => line(text, text)),
    ],
    keepsInherited: [...held.keys()].some((key) => !wanted.has(key) && !owned.has(key)),
  };
}

function zoneChange(zones: string[], { timeZone: now }: CurrentHours): Change {
  const [timeZone, other] = new Set(zones);
  if (other) throw new Unreadable(`It has two time zones, ${timeZone} and ${other}`);
  if (!timeZone || timeZone === now) return NO_CHANGE;
  const [from = '', to = ''] = [now ?? NOT_SET, timeZone].map((one) =>
    one.replace(/^.*\//, '').replaceAll('_', ' '),
  );
  return { edit: { timeZone }, lines: [{ what: 'Time zone', from, to }] };
}

/** Only what differs from what holds now, so that a store goes on inheriting the rest. */
function changeFrom(rows: RowSettings[], now: CurrentHours, ask: Ask): Change {
  const dates = rows.flatMap((row) => (row.dates ? [row.dates] : []));
  const parts = [
    zoneChange(
      rows.flatMap(({ zone }) => zone ?? []),
      now,
    ),
    weekChange(
      rows.flatMap(({ days }) => days),
      now,
      ask,
    ),
    dates.length ? datesChange(dates.flat(), now) : NO_CHANGE,
  ];
  return {
    edit: parts.reduce<HoursEdit>((all, { edit }) => ({ ...all, ...edit }), {}),
    lines: parts.flatMap(({ lines }) => lines),
    keepsInherited: parts.some(({ keepsInherited }) => keepsInherited),
  };
}

/** `changeFrom` for one reading, in which thousands of stores go from the same hours to the same. */
export function changeFinder(): typeof changeFrom {
  type Known = Map<string, { change: Change; asked: Question[] }>;
  const found = new Map<CurrentHours, Known>();
  return (rows, now, ask) => {
    const key = JSON.stringify(rows);
    const alike: Known = found.get(now) ?? new Map();
    const known = alike.get(key);
    // This store waits for the same answers.
    known?.asked.forEach(ask);
    if (known) return known.change;
    const asked: Question[] = [];
    const change = changeFrom(rows, now, (question) => {
      asked.push(question);
      return ask(question);
    });
    found.set(now, alike.set(key, { change, asked }));
    return change;
  };
}
