import * as v from 'valibot';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { wallMinuteOf } from '../../domain/schedules/wall-time';
import {
  about,
  atMost,
  coverageFields,
  players,
  time,
  timeZone,
  warnings,
  weekdays,
} from './fields';
import { route } from './route';

/** Six openings a day. */
const MOST_TIMES = 42;

const times = {
  start: v.optional(about(time, 'Without times, closed')),
  end: v.optional(about(time, 'On the next day unless it is after the start')),
};
const isPair = ({ start, end }: { start?: string; end?: string }) => !start === !end;
const BOTH = 'must have both a start and an end, or neither';

const week = v.pipe(
  v.array(
    v.pipe(
      v.strictObject({ days: weekdays, ...times }),
      v.check((given) => isPair(given), BOTH),
    ),
  ),
  atMost(MOST_TIMES, 'times'),
  v.description('A day that it does not name is closed. An empty week is inherited'),
);

const datedHours = v.pipe(
  v.strictObject({
    date: v.pipe(
      v.string(),
      v.check((given) => wallMinuteOf(`${given}T00:00`) >= 0, 'must be a date such as 2027-12-25'),
    ),
    yearly: v.optional(v.boolean()),
    ...times,
  }),
  v.check((given) => isPair(given), BOTH),
);
const dates = v.pipe(v.array(datedHours), atMost(PLAN_LIMITS.dates, 'dated exceptions'));

/** A part that is left out stays as it is. */
const changeFields = {
  timeZone: v.nullish(about(timeZone, 'An IANA name, or null to inherit one')),
  week: v.optional(week),
  dates: v.optional(about(dates, 'They replace those of this level. Inherited ones still count')),
  addDates: v.optional(about(dates, 'Each replaces only what this level has for its date')),
  removeDates: v.optional(about(dates, 'Taken from this level, by `date` and `yearly`')),
};

const hoursChange = v.strictObject({ ...coverageFields, ...changeFields });

const settings = v.object({
  timeZone: v.optional(v.string()),
  week: v.optional(week),
  dates: v.optional(v.array(datedHours)),
});

const source = about(
  v.nullable(
    v.object({
      level: v.picklist(['store', 'group', 'everyone']),
      group: v.optional(about(v.string(), 'Its id, if the caller may see it')),
    }),
  ),
  'Where it is set. Null if nowhere',
);

const storesHours = v.object({
  players: about(v.array(v.string()), 'Of all the stores that have just these settings'),
  timeZone: about(v.nullable(v.string()), 'Without one, plans go by their link’s'),
  week: about(week, 'Empty where it is not known'),
  dates: about(v.array(datedHours), 'Its own and the inherited ones'),
  own: about(settings, 'What is set for the store itself'),
  timeZoneFrom: source,
  weekFrom: source,
});

const hoursTable = v.object({
  everyone: about(settings, 'The default of most of the caller’s stores, which a new one inherits'),
  groups: about(v.record(v.string(), settings), 'By id, for those that have any'),
  stores: v.array(storesHours),
});

export type HoursChange = v.InferOutput<typeof hoursChange>;
export type HoursTable = v.InferOutput<typeof hoursTable>;
export type StoresHours = v.InferOutput<typeof storesHours>;

export const readHours = route('GET', '/hours', {
  access: 'user',
  summary: 'The time zone, week and dated exceptions of each of the caller’s stores',
  reply: hoursTable,
});

export const setHours = route('PUT', '/hours', {
  access: 'steer',
  summary:
    'Sets them for these players’ stores, a group or everyone. A part that is left out stays as it is',
  body: hoursChange,
  reply: v.object({ warnings }),
});

export const importHours = route('POST', '/hours/import', {
  access: 'steer',
  summary: 'Sets different hours for many stores, for all of them or none',
  body: v.strictObject({
    stores: v.pipe(
      v.array(v.strictObject({ players, ...changeFields })),
      v.nonEmpty('must not be empty'),
      atMost(PLAN_LIMITS.players, 'entries'),
    ),
  }),
  reply: v.object({ warnings }),
});
