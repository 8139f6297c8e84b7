import { groupBy } from '../shared/group-by';
import { compareNaturally, namesText } from '../shared/text';
import { DAY_MS } from '../shared/time-units';
import { clockLabel } from '../shared/wall-labels';
import { blockSpanOn, blockTimeOf, isTied } from './block-times';
import type { Block, Plan } from './plan';
import { specialDateText } from './special-days';
import { dateKey, spanOf, type DatedHours, type StoreHours, type WeekHours } from './store-hours';
import { DAY_MINUTES, wallMinuteOf, weekdayOf, type WallSpan } from './wall-time';
import { usualHours } from './week';
import { DAY_NAMES } from './wording';

const FIRST_MONDAY = 4;
/** Far enough for the next 29 February. */
const YEARS_AHEAD = [0, 1, 2, 3, 4];

const timesText = ({ start, end }: WeekHours | DatedHours) =>
  start && end ? `${clockLabel(start)} to ${clockLabel(end)}` : 'closed';

/** Closed takes up the whole day, so that it cannot stand beside times. */
const takenBy = (times: WeekHours | DatedHours): WallSpan => spanOf(times)[0] ?? [0, DAY_MINUTES];

function overlapInWeek(week: WeekHours[]): string | undefined {
  const all = week.flatMap((times) => times.days.map((day) => ({ times, day })));
  for (const one of all)
    for (const other of all) {
      const daysLater = (other.day - one.day + 7) % 7;
      // A night may run into a closed day.
      if (other === one || (daysLater && !other.times.start)) continue;
      const [from, to] = takenBy(one.times);
      const start = takenBy(other.times)[0] + daysLater * DAY_MINUTES;
      if (from <= start && start < to)
        return [one, other]
          .map(({ times, day }) => `${DAY_NAMES[day - 1]} ${timesText(times)}`)
          .join(' and ');
    }
  return undefined;
}

function overlapInDates(dates: DatedHours[]): string | undefined {
  for (const same of groupBy(dates, dateKey).values())
    for (const one of same) {
      const [from, to] = takenBy(one);
      const other = same.find((it) => it !== one && from <= takenBy(it)[0] && takenBy(it)[0] < to);
      if (other) return `${specialDateText(one)} ${timesText(one)} and ${timesText(other)}`;
    }
  return undefined;
}

/** The first two times that overlap, in a sentence that lacks its full stop. */
export function overlapIn({ week = [], dates = [] }: Partial<StoreHours>) {
  const [inWeek, inDates] = [overlapInWeek(week), overlapInDates(dates)];
  const text = inWeek ?? inDates;
  return text ? { field: inWeek ? 'week' : 'dates', text: `${text} overlap` } : null;
}

export const usesHours = (plan: Plan): boolean =>
  plan.kind === 'schedule' && (!!plan.whenClosed || plan.blocks.some(isTied));

/** One that counts both ends from opening, or both from closing, is as long on every day. */
function mayBeShort(block: Block): boolean {
  const [start, end] = [blockTimeOf(block.start), blockTimeOf(block.end)];
  return isTied(block) && (start.anchor !== end.anchor || start.minutes >= end.minutes);
}

/** The weekdays and the coming dates on which a block would end before it starts. */
function shortDaysOf(block: Block, hours: StoreHours, today: string): string[] {
  const isShort = (some: StoreHours, day: number) => {
    const span = block.days.includes(weekdayOf(day)) && blockSpanOn(block, some, day);
    return !!span && span[0] >= span[1];
  };
  const usual = usualHours(hours);
  const year = Number(today.slice(0, 4));
  const coming = hours.dates.flatMap(({ date, yearly, start }) => {
    const all = yearly ? YEARS_AHEAD.map((ahead) => year + ahead + date.slice(4)) : [date];
    return (start && all.find((one) => one >= today && wallMinuteOf(`${one}T00:00`) > 0)) || [];
  });
  return [
    ...DAY_NAMES.filter((_, index) => isShort(usual, FIRST_MONDAY + index)),
    ...new Set(coming.filter((date) => isShort(hours, Date.parse(date) / DAY_MS))),
  ];
}

export interface NamedHours {
  name: string;
  hours: StoreHours | undefined;
}

const storesText = (stores: NamedHours[]) =>
  namesText([...new Set(stores.map(({ name }) => name))].sort(compareNaturally), 50);

/** Where a schedule's blocks will not run, since the day is too short. Stores with the same hours share one object. */
export function shortDayWarnings(plan: Plan, stores: NamedHours[], nowMs: number): string[] {
  const today = new Date(nowMs - DAY_MS).toISOString().slice(0, 10);
  const alike = [...groupBy(stores, ({ hours }) => hours)];
  return (plan.kind === 'schedule' ? plan.blocks.filter(mayBeShort) : []).flatMap((block) => {
    const short = alike
      .map(([hours, some]) => ({ days: hours ? shortDaysOf(block, hours, today) : [], some }))
      .filter(({ days }) => days.length);
    const isAlways = ({ days }: { days: string[] }) => DAY_NAMES.every((day) => days.includes(day));
    const [always, sometimes] = [short.filter(isAlways), short.filter((one) => !isAlways(one))];
    const days = new Set(sometimes.flatMap(({ days }) => days));
    const inOrder = new Set([
      ...DAY_NAMES.filter((day) => days.has(day)),
      ...[...days]
        .filter((day) => !DAY_NAMES.includes(day))
        .sort()
        .map((date) => specialDateText({ date })),
    ]);
    const fault = `“${block.name || plan.name}” would end before it starts`;
    const where = (those: typeof short) => storesText(those.flatMap(({ some }) => some));
    return [
      always.length > 0 && `${fault} every day, and so does not run in ${where(always)}.`,
      sometimes.length > 0 &&
        `${fault} on a short day (${namesText([...inOrder])}), and so does not run then, in ${where(sometimes)}.`,
    ].filter((text) => text !== false);
  });
}

/** Those, and the stores for which a schedule that goes by hours has none. */
export function hoursWarnings(plan: Plan, stores: NamedHours[], nowMs: number): string[] {
  if (!usesHours(plan)) return [];
  const unknown = stores.filter(({ hours }) => !hours?.week.length);
  return [
    ...shortDayWarnings(plan, stores, nowMs),
    ...(unknown.length
      ? [
          `No opening hours are set for ${storesText(unknown)}. Until a store has hours, “When closed” and blocks that follow opening or closing do nothing there.`,
        ]
      : []),
  ];
}
