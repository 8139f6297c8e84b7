import * as v from 'valibot';
import { KINDS, PLAN_LIMITS, valueIn, type Sound } from '../../domain/schedules/plan';
import { wallMinuteOf } from '../../domain/schedules/wall-time';
import {
  about,
  anyPlayers,
  atMost,
  count,
  ignored,
  revision,
  text,
  time,
  weekdays,
} from './fields';
import { route } from './route';

const sound = {
  mix: v.optional(about(text, 'By name, or `Daily Playlists`')),
  volume: v.optional(
    v.pipe(
      v.number(),
      v.integer('must be a whole number'),
      v.minValue(1, 'must be from 1 to 100; for silence, mute'),
      v.maxValue(100, 'must be from 1 to 100'),
    ),
  ),
  muted: v.optional(v.boolean()),
};
const setsSomething = (given: Sound) => KINDS.some((kind) => valueIn(given, kind) !== undefined);
const SETS_NOTHING = 'or volume or muted is required';

const dated = v.pipe(
  v.string(),
  v.check(
    (given) => /^2/.test(given) && wallMinuteOf(given) > 0,
    'must be a time such as 2027-03-05T19:00, with no zone',
  ),
  v.description('As in 2027-03-05T19:00, in each store’s own time'),
);

const block = v.pipe(
  v.strictObject({
    name: v.optional(text),
    days: weekdays,
    start: time,
    end: about(time, 'On the next day unless it is after the start'),
    ...sound,
  }),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
  v.description('It sets at least one of mix, volume and muted'),
);

const players = v.pipe(
  anyPlayers,
  v.description('Empty only in a plan whose players are all missing'),
  v.transform((given) => [...new Set(given)]),
);

const scheduleFields = {
  name: text,
  players,
  blocks: v.pipe(v.array(block), atMost(PLAN_LIMITS.blocks, 'blocks')),
};

const eventFields = {
  name: text,
  players,
  start: dated,
  end: dated,
  ...sound,
  keeps: v.optional(about(v.boolean(), 'Made once, by the end at the latest, and not put back')),
};

const sentBack = {
  revision: v.optional(about(revision, 'As it was read. Required to replace a plan')),
  id: ignored,
  kind: ignored,
  hasOthers: ignored,
  isRunning: ignored,
  missing: v.optional(
    about(v.array(v.string()), 'As it was read. Any that has returned since stays in the plan'),
  ),
};

const seen = {
  id: v.string(),
  revision,
  hasOthers: about(v.boolean(), 'It has players that are not the caller’s, who cannot change it'),
  isRunning: about(v.boolean(), 'Its author’s link is on'),
  missing: about(
    v.array(v.string()),
    'For its author, the players that their list lacks. It keeps them for 30 days',
  ),
};

const scheduleBody = v.strictObject({ ...scheduleFields, ...sentBack });
const eventBody = v.pipe(
  v.strictObject({ ...eventFields, ...sentBack }),
  v.forward(
    v.check(({ start, end }) => start < end, 'must be after the start'),
    ['end'],
  ),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
  v.description('It sets at least one of mix, volume and muted'),
);
const schedule = v.object({ kind: v.literal('schedule'), ...scheduleFields, ...seen });
const event = v.object({ kind: v.literal('event'), ...eventFields, ...seen });

/** A plan as one user sees it: with their players alone. */
export type SeenPlan = v.InferOutput<typeof schedule | typeof event>;
export type PlanBody = v.InferOutput<typeof scheduleBody | typeof eventBody>;

const LIST = 'Those that have covered any of the caller’s players since it entered their list';
const REPLACE = 'Replaces it, and makes the caller its author';
const deletion = {
  access: 'steer',
  summary: 'Deletes it, and puts back what it is doing',
  query: v.object({ revision: v.optional(about(count, '409 if it has another')) }),
} as const;

export const listSchedules = route('GET', '/schedules', {
  access: 'user',
  summary: LIST,
  reply: v.object({ schedules: v.array(schedule) }),
});

export const addSchedule = route('POST', '/schedules', {
  access: 'steer',
  summary: `A new one, up to ${PLAN_LIMITS.schedules} for a user. A clash gets 422`,
  status: 201,
  body: scheduleBody,
  reply: schedule,
});

export const replaceSchedule = route('PUT', '/schedules/:id', {
  access: 'steer',
  summary: REPLACE,
  body: scheduleBody,
  reply: schedule,
});

export const deleteSchedule = route('DELETE', '/schedules/:id', deletion);

export const listEvents = route('GET', '/events', {
  access: 'user',
  summary: LIST,
  reply: v.object({ events: v.array(event) }),
});

export const addEvent = route('POST', '/events', {
  access: 'steer',
  summary: `A new one, up to ${PLAN_LIMITS.events} coming for a user. A clash gets 422`,
  status: 201,
  body: eventBody,
  reply: event,
});

export const replaceEvent = route('PUT', '/events/:id', {
  access: 'steer',
  summary: REPLACE,
  body: eventBody,
  reply: event,
});

export const deleteEvent = route('DELETE', '/events/:id', deletion);
