import * as v from 'valibot';
import { RANKS } from '../../domain/schedules/plan';
import { about, instant, logQuery, nextPage, players, setting, timeZone, value } from './fields';
import { route } from './route';

const namedPlan = v.object({
  id: about(v.nullable(v.string()), 'Null, as are its names, if the caller may not see it'),
  name: v.nullable(v.string()),
  kind: about(v.picklist(['schedule', 'event', 'pass']), 'A pass’s mute or mix has no id'),
  rank: about(v.picklist(RANKS), 'Whom it covers'),
  group: about(v.nullable(v.string()), 'Its group’s name'),
});

const plannedRange = v.object({
  min: v.number(),
  max: v.number(),
  minBy: namedPlan,
  maxBy: namedPlan,
});

const sharedRange = v.object({ ...plannedRange.entries, players: v.array(v.string()) });

const heldSetting = v.object({
  kind: setting,
  name: v.string(),
  value,
  plan: namedPlan,
  beats: about(v.array(namedPlan), 'The other plans that would set it now'),
  until: instant,
  isOpenEnded: about(v.boolean(), 'It has no end within 8 days, so `until` and `then` say nothing'),
  then: about(v.nullable(value), 'The next value, or null where it is put back'),
  isByHand: v.boolean(),
  isWaiting: about(v.boolean(), 'The player has not shown it yet'),
  confirmed: about(v.nullable(value), 'What the player last confirmed, while no step is under way'),
  confirmedAtS: about(v.number(), 'When that was read, in epoch seconds on the API’s clock'),
});

const playerStatus = v.object({
  player: v.string(),
  timeZone: v.string(),
  settings: v.array(heldSetting),
  next: v.nullable(v.object({ name: v.string(), at: instant })),
  schedule: about(
    v.nullable(v.object({ plan: namedPlan, beats: v.array(namedPlan) })),
    'The one that runs here, even between its blocks, and the others that cover the player',
  ),
  store: about(
    v.nullable(v.picklist(['open', 'closed', 'no-hours'])),
    'Null unless that schedule goes by the store’s hours',
  ),
  range: about(v.nullable(plannedRange), 'The volumes allowed now, and the plan behind each end'),
});

const loggedStep = v.object({
  player: v.string(),
  kind: setting,
  name: v.string(),
  value,
  isPutBack: v.boolean(),
  status: v.picklist([
    'due',
    'sending',
    'sent',
    'unknown',
    'confirmed',
    'accepted',
    'missed',
    'needless',
    'unconfirmed',
  ]),
  reason: v.nullable(v.string()),
  dueAt: instant,
  sentAt: about(v.nullable(instant), 'Its last try'),
  tries: v.number(),
  wasOffPlan: v.boolean(),
  isByPass: v.optional(about(v.boolean(), 'A pass’s mute or mix, and `name` is the pass’s')),
  isIntoRange: v.optional(about(v.boolean(), 'It brings a volume back into its range')),
});

export type NamedPlan = v.InferOutput<typeof namedPlan>;
export type PlannedRange = v.InferOutput<typeof plannedRange>;
export type SharedRange = v.InferOutput<typeof sharedRange>;
export type HeldSetting = v.InferOutput<typeof heldSetting>;
export type PlayerStatus = v.InferOutput<typeof playerStatus>;
export type LoggedStep = v.InferOutput<typeof loggedStep>;
export type StepStatus = LoggedStep['status'];

export const readStatuses = route('GET', '/status', {
  access: 'user',
  passMay: 'read',
  summary: 'What the plans hold now, why, until when, and what comes next',
  query: v.object({
    players: v.optional(
      v.pipe(
        v.string(),
        v.description('With commas between them. Without it, all of the caller’s'),
        v.transform((list) => list.split(',')),
        players,
      ),
    ),
  }),
  reply: v.object({ players: v.array(playerStatus) }),
});

export const listRanges = route('GET', '/ranges', {
  access: 'user',
  summary: 'The volume ranges that hold now, each with those of the caller’s players that have it',
  reply: v.object({ ranges: v.array(sharedRange) }),
});

export const resume = route('POST', '/resume', {
  access: 'steer',
  summary: 'Back to schedule, which ends a change by hand',
  body: v.strictObject({ players }),
});

export const listSteps = route('GET', '/steps', {
  access: 'user',
  passMay: 'read',
  summary: 'The log, newest first, 100 to a page',
  query: logQuery,
  reply: v.object({ steps: v.array(loggedStep), nextPage }),
});

export const readTimeZones = route('GET', '/time-zones', {
  access: 'user',
  summary: 'By player, for those that have one',
  reply: v.object({ timeZones: v.record(v.string(), v.string()) }),
});

export const setTimeZone = route('PUT', '/time-zones', {
  access: 'steer',
  summary: 'Sets the zone of these players’ locations, all of whose players must be the caller’s',
  body: v.strictObject({ players, timeZone }),
});
