import * as v from 'valibot';
import { blockTimeOf, MOST_OFFSET_MINUTES } from '../../domain/schedules/block-times';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { wallMinuteOf } from '../../domain/schedules/wall-time';
import {
  about,
  atMost,
  count,
  coverageFields,
  ignored,
  move,
  revision,
  text,
  warnings,
  weekdays,
} from './fields';
import { route } from './route';
import {
  rooms,
  SETS_NOTHING,
  SETS_SOMETHING,
  setsSomething,
  sound,
  soundFields,
  volumeRange,
} from './sound';

const blockTime = v.pipe(
  v.string(),
  v.check(
    (given) => !Number.isNaN(blockTimeOf(given).minutes),
    `must be a time such as 09:30, or open or close with up to ${MOST_OFFSET_MINUTES} minutes, as in open-30`,
  ),
  v.description('As in 09:30, open, close, open-30 or close+15'),
);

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
    start: blockTime,
    end: about(blockTime, 'Between two fixed times, on the next day unless it is after the start'),
    ...soundFields,
  }),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
  v.description(SETS_SOMETHING),
);

const head = {
  name: text,
  ...coverageFields,
  except: v.optional(
    v.pipe(
      v.array(text),
      atMost(PLAN_LIMITS.players, 'stores'),
      v.description('The ids of locations that a plan for a group or everyone leaves out'),
    ),
  ),
  isPaused: v.optional(v.boolean()),
};

const scheduleFields = {
  ...head,
  blocks: v.optional(v.pipe(v.array(block), atMost(PLAN_LIMITS.blocks, 'blocks')), []),
  whenClosed: v.optional(sound),
  volumeRange,
  rooms,
};

const eventFields = {
  ...head,
  start: dated,
  end: dated,
  ...soundFields,
  keeps: v.optional(about(v.boolean(), 'Made once, by the end at the latest, and not put back')),
};

const sentBack = {
  revision: v.optional(about(revision, 'As it was read. Required to replace a plan')),
  move,
  id: ignored,
  kind: ignored,
  hasOthers: ignored,
  isRunning: ignored,
  covered: ignored,
  runBy: ignored,
  warnings: ignored,
  missing: v.optional(
    about(v.array(v.string()), 'As it was read. Any that has returned since stays in the plan'),
  ),
};

const seen = {
  id: v.string(),
  revision,
  hasOthers: about(v.boolean(), 'It has players that are not the caller’s, who cannot change it'),
  isRunning: about(v.boolean(), 'Its author’s link is on'),
  covered: v.optional(
    about(v.array(v.string()), 'With `group` or `everyone`, the caller’s players in it at present'),
  ),
  runBy: v.object({
    name: about(v.nullable(v.string()), 'Its author’s, where that is known'),
    isCaller: v.boolean(),
  }),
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
  v.description(SETS_SOMETHING),
);
const schedule = v.object({ kind: v.literal('schedule'), ...scheduleFields, ...seen });
const event = v.object({ kind: v.literal('event'), ...eventFields, ...seen });
const savedSchedule = v.object({ ...schedule.entries, warnings: v.optional(warnings) });
const savedEvent = v.object({ ...event.entries, warnings: v.optional(warnings) });

/** A plan as one user sees it: with their players alone. */
export type SeenPlan = v.InferOutput<typeof schedule | typeof event>;
export type PlanBody = v.InferOutput<typeof scheduleBody | typeof eventBody>;

const LIST =
  'Those that have covered any of the caller’s players since it entered their list, oldest first';
const REPLACE =
  'Replaces it. The caller becomes its author, unless it stays a plan for the same group or everyone';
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
  reply: savedSchedule,
});

export const replaceSchedule = route('PUT', '/schedules/:id', {
  access: 'steer',
  summary: REPLACE,
  body: scheduleBody,
  reply: savedSchedule,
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
  reply: savedEvent,
});

export const replaceEvent = route('PUT', '/events/:id', {
  access: 'steer',
  summary: REPLACE,
  body: eventBody,
  reply: savedEvent,
});

export const deleteEvent = route('DELETE', '/events/:id', deletion);
