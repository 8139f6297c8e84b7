import type { HoursChange } from '../../contract/autopilot/hours';
import { yearProblem } from '../shared/dates';
import type { FieldRule, FormRules } from '../shared/form';
import { namesText } from '../shared/text';
import { daysOfWeek, lacksTime, timesOf, weekOfDays, type DayHours } from './day-hours';
import { overlapIn } from './hours-checks';
import type { StoreRow } from './hours-table';
import { holdouts, type EditedHours, type InheritedPart } from './hours-target';
import { weekLines } from './hours-wording';
import { PLAN_LIMITS } from './plan';
import { isDate, specialDateText } from './special-days';
import { dateKey, type DatedHours, type HoursSettings } from './store-hours';
import { DAY_NAMES } from './wording';

/** In place of a zone or a week. */
export const INHERITED = '';
export const MIXED = 'mixed';

export interface HoursValues {
  timeZone: string;
  /** Seven `DayHours`, as JSON. */
  week: string;
  /** Special days are held as changes, so that a colleague's stay. `TypedDay`s, as JSON. */
  addDates: string;
  /** Their `dateKey`s, between spaces. */
  removeDates: string;
  /** The stores that have their own are to drop it. */
  handsDownZone: boolean;
  handsDownWeek: boolean;
}

export interface TypedDay extends DayHours {
  date: string;
  yearly: boolean;
}

export const HANDS_DOWN = { timeZone: 'handsDownZone', week: 'handsDownWeek' } as const;

export const isSet = (value: string): boolean => value !== INHERITED && value !== MIXED;
export const daysIn = (week: string) => JSON.parse(week) as DayHours[];
export const addedIn = ({ addDates }: HoursValues) => JSON.parse(addDates) as TypedDay[];
export const removedIn = ({ removeDates }: HoursValues) => removeDates.split(' ').filter(Boolean);

/** The zone or the week that all of these have, as the form holds it. */
export function commonValue(all: HoursSettings[], part: InheritedPart): string {
  const valueOf = ({ timeZone = INHERITED, week }: HoursSettings) =>
    part === 'timeZone' ? timeZone : week?.length ? JSON.stringify(daysOfWeek(week)) : INHERITED;
  const first = valueOf(all[0] ?? {});
  return all.every((one) => one[part] === all[0]?.[part] || valueOf(one) === first) ? first : MIXED;
}

export const hoursValues = ({ own }: EditedHours): HoursValues => ({
  timeZone: commonValue(own, 'timeZone'),
  week: commonValue(own, 'week'),
  addDates: '[]',
  removeDates: '',
  handsDownZone: false,
  handsDownWeek: false,
});

export function valueText(value: string, part: InheritedPart): string {
  if (!isSet(value)) return value === MIXED ? 'Differs from store to store' : 'Not set here';
  return part === 'week' ? weekLines(weekOfDays(daysIn(value))).join('; ') : value;
}

const datesOf = (days: TypedDay[]): DatedHours[] =>
  days.flatMap(({ date, yearly, ...day }) =>
    timesOf(day).map((times) => ({ date, ...(yearly && { yearly }), ...times })),
  );

function weekProblem(week: string): string | undefined {
  if (!isSet(week)) return undefined;
  const days = daysIn(week);
  const unfinished = DAY_NAMES[days.findIndex(lacksTime)];
  return unfinished
    ? `${unfinished} needs an opening and a closing time`
    : overlapIn({ week: weekOfDays(days) })?.text;
}

function datesProblem(days: TypedDay[]): string | undefined {
  for (const day of days) {
    if (!day.date) return 'A special day needs a date';
    if (yearProblem(day.date) || !isDate(day.date))
      return 'A special day needs a four-digit year from 2000 to 2099';
    if (lacksTime(day)) return `${specialDateText(day)} needs an opening and a closing time`;
    if (days.some((other) => other !== day && dateKey(other) === dateKey(day)))
      return `${specialDateText(day)} is entered twice`;
  }
  return overlapIn({ dates: datesOf(days) })?.text;
}

export const storeNames = (stores: StoreRow[]): string =>
  namesText(
    stores.map(({ name }) => name),
    4,
  );

export const hoursRules =
  ({ stores }: EditedHours) =>
  (values: HoursValues, saved: HoursValues): FormRules<HoursValues> => {
    const rule = (label: string, fault?: string): FieldRule => ({
      label,
      limit: Infinity,
      problem: fault && `${fault}. Nothing was saved for ${storeNames(stores)}.`,
    });
    return {
      timeZone: {
        ...rule('Time zone'),
        choices: wordings('timeZone'),
      },
      week: { ...rule('Week', weekProblem(values.week)), choices: wordings('week') },
      addDates: rule('Special days', datesProblem(addedIn(values))),
    };

    /** For the question about a colleague's change. */
    function wordings(part: InheritedPart) {
      return [values[part], saved[part]].map((value) => [value, valueText(value, part)] as const);
    }
  };

const isHandedDown = (values: HoursValues, part: InheritedPart) =>
  values[HANDS_DOWN[part]] && isSet(values[part]);

type Edit = Omit<HoursChange, 'players' | 'group' | 'everyone'>;

/** One edit, unless more days go at once than an edit can name. None if nothing was touched. */
export function editsIn(values: HoursValues, edited: EditedHours): Edit[] {
  const saved = hoursValues(edited);
  // What is handed down is set again, since a store's copy of the default may be an older one.
  const isTouched = (part: InheritedPart) =>
    isHandedDown(values, part) || (values[part] !== saved[part] && values[part] !== MIXED);
  const { timeZone, week } = values;
  const addDates = datesOf(addedIn(values));
  const edit: Edit = {
    ...(isTouched('timeZone') && { timeZone: timeZone || null }),
    ...(isTouched('week') && { week: week ? weekOfDays(daysIn(week)) : [] }),
    ...(addDates.length > 0 && { addDates }),
  };

  const known = new Map(
    edited.own.flatMap(({ dates = [] }) => dates.map((one) => [dateKey(one), one])),
  );
  const gone = removedIn(values)
    .flatMap((key) => known.get(key) ?? [])
    .map(({ date, yearly }) => ({ date, ...(yearly && { yearly }) }));
  const edits: Edit[] = [];
  while (gone.length > PLAN_LIMITS.dates)
    edits.push({ removeDates: gone.splice(0, PLAN_LIMITS.dates) });
  if (gone.length) edit.removeDates = gone;
  return Object.keys(edit).length ? [...edits, edit] : [];
}

/** One player stands for its store. */
export const playersOf = (stores: StoreRow[]): string[] =>
  stores.flatMap(({ players }) => players.slice(0, 1));

/** What makes the stores that have their own zone or week follow, where that was asked for. */
export const handDownsIn = (values: HoursValues, edited: EditedHours) =>
  (['timeZone', 'week'] as const).flatMap((part) => {
    const players = isHandedDown(values, part) ? playersOf(holdouts(edited, part).withOwn) : [];
    return players.length
      ? { players, ...(part === 'week' ? { week: [] } : { timeZone: null }) }
      : [];
  });
