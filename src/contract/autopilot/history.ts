import * as v from 'valibot';
import { hoursIn } from '../../domain/history/hours';
import { countedHours } from './counted-hours';
import { day } from './day';
import { about, count, instant, location, nextPage, page, player, text, timeZone } from './fields';
import { route } from './route';

const MOST_DAYS = 92;

const days = (usual: number) =>
  v.optional(
    v.pipe(
      count,
      v.maxValue(MOST_DAYS, `can be at most ${MOST_DAYS}`),
      v.description(`Up to ${MOST_DAYS}`),
    ),
    String(usual),
  );
const until = v.optional(about(day, 'The last day. Without it, each store’s today'));
const hoursText = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (given) => !given || hoursIn(given) !== null,
      'must be days and two times, as in 12345,09:00,17:00, or all',
    ),
    v.description('Opening hours, as in 12345,09:00,17:00, or `all`. Without it, each store’s own'),
    v.transform((given) => hoursIn(given)),
  ),
  '',
);
const zone = v.optional(about(timeZone, 'For stores without one, if the caller has no link'));
const group = v.optional(
  about(text, 'The id of a shared group, for the caller’s players in it alone'),
);
const anyPlayer = { player: v.optional(player), timeZone: zone };

const outage = v.object({
  player: v.string(),
  from: instant,
  to: about(v.nullable(instant), 'Null while it lasts'),
});

const uptimeRow = v.object({
  player: v.string(),
  timeZone: v.string(),
  knownS: about(v.array(v.number()), 'For each day of its zone’s calendar'),
  downS: about(v.array(v.number()), 'A part of `knownS`'),
  openIndex: v.optional(about(v.number(), 'Into `openS`, where its store’s hours count')),
  outages: v.number(),
  longestS: v.number(),
  isRetired: v.optional(about(v.boolean(), 'It is pending or shut down')),
});

const lengthS = about(v.number(), 'How much of the time that counts has passed');
const uptimeTable = v.object({
  calendars: about(
    v.record(v.string(), v.array(v.object({ day: v.string(), lengthS }))),
    'By time zone, oldest first',
  ),
  openS: v.optional(
    about(
      v.array(v.array(v.number())),
      'For rows with an `openIndex`, what takes the place of each `lengthS` of their calendar',
    ),
  ),
  players: v.array(uptimeRow),
});

const heardTrack = v.object({
  code: v.string(),
  title: v.string(),
  artist: v.string(),
  cover: v.nullable(v.string()),
  durationS: v.nullable(v.number()),
});
const play = v.object({ ...heardTrack.entries, startedAt: instant });
const repeat = v.object({ ...heardTrack.entries, times: v.number() });
const gap = v.object({
  from: instant,
  to: instant,
  cause: v.picklist(['offline', 'unknown', 'silent']),
});

const tally = v.object({ lengthS, knownS: v.number(), downS: v.number() });
const dayTally = v.object({ ...tally.entries, day: v.string() });
const weeklyReport = v.object({
  week: about(v.string(), 'Its Monday'),
  hours: countedHours,
  hasStoreHours: v.optional(about(v.boolean(), 'Some store’s own hours have counted')),
  group: v.optional(v.object({ id: v.string(), name: v.string() })),
  playerCount: v.number(),
  total: tally,
  before: tally,
  days: v.array(dayTally),
  worst: v.array(
    v.object({
      ...v.pick(uptimeRow, ['player', 'outages', 'longestS', 'isRetired']).entries,
      total: tally,
    }),
  ),
  steps: v.object({
    planned: v.number(),
    confirmed: v.number(),
    accepted: about(v.number(), 'Taken by the service, where no report could show it'),
    unconfirmed: about(v.number(), 'Taken three times, while the player’s reports proved nothing'),
    missed: v.number(),
  }),
  offPlan: v.object({
    playerCount: about(v.number(), 'How many were off plan in this week'),
    worst: about(
      v.array(v.object({ player: v.string(), times: v.number() })),
      'The ten that were most often',
    ),
  }),
});

export type Outage = v.InferOutput<typeof outage>;
export type UptimeRow = v.InferOutput<typeof uptimeRow>;
export type UptimeTable = v.InferOutput<typeof uptimeTable>;
export type HeardTrack = v.InferOutput<typeof heardTrack>;
export type Play = v.InferOutput<typeof play>;
export type Repeat = v.InferOutput<typeof repeat>;
export type Gap = v.InferOutput<typeof gap>;
export type Tally = v.InferOutput<typeof tally>;
export type DayTally = v.InferOutput<typeof dayTally>;
export type WeeklyReport = v.InferOutput<typeof weeklyReport>;
export type StepCounts = WeeklyReport['steps'];

export const listOutages = route('GET', '/outages', {
  access: 'user',
  passMay: 'read',
  summary: 'Newest first, 5,000 to a page',
  query: v.object({ ...anyPlayer, page }),
  reply: v.object({ outages: v.array(outage), nextPage }),
});

export const readUptime = route('GET', '/uptime', {
  access: 'user',
  passMay: 'read',
  summary: 'Each player’s known and down time, day by day',
  query: v.object({
    ...anyPlayer,
    days: days(30),
    until,
    hours: hoursText,
    group,
    location: v.optional(location),
  }),
  reply: uptimeTable,
});

export const listPlays = route('GET', '/plays', {
  access: 'plays',
  passMay: 'read',
  summary: 'One player’s, newest first, 2,000 to a page',
  query: v.object({
    ...anyPlayer,
    player,
    day: v.optional(
      about(
        v.union([v.literal('today'), day], 'must be today, or a date such as 2027-03-05'),
        'In the store’s time',
      ),
    ),
    page,
  }),
  reply: v.object({
    plays: v.array(play),
    nextPage,
    timeZone: v.string(),
    day: v.optional(about(v.string(), 'If one was asked for')),
    gaps: v.optional(about(v.array(gap), 'Of that day')),
  }),
});

export const listRepeats = route('GET', '/repeats', {
  access: 'plays',
  passMay: 'read',
  summary: 'One player’s ten most repeated tracks',
  query: v.object({ ...anyPlayer, player, days: days(7), until }),
  reply: v.object({ repeats: v.array(repeat) }),
});

export const readReport = route('GET', '/report', {
  access: 'user',
  passMay: 'read',
  summary: 'The report of a week from Monday',
  query: v.object({
    timeZone: zone,
    week: v.optional(about(day, 'Any of its days. Without it, last week')),
    hours: hoursText,
    group,
  }),
  reply: weeklyReport,
});
