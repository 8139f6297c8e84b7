import * as v from 'valibot';
import { about, instant, timeZone } from './fields';
import { offPlanRoom } from './off-plan';
import { route } from './route';

const password = v.pipe(
  v.string(),
  v.nonEmpty('must not be empty'),
  v.maxLength(1000, 'is too long'),
);

const linkState = v.object({
  status: v.picklist(['off', 'on', 'closing', 'refused']),
  isProved: about(v.boolean(), 'This token has proved the password, and so may make changes'),
  timeZone: about(v.nullable(v.string()), 'What a location gets until it is given another'),
  lastSeenAt: v.nullable(instant),
  problem: v.nullable(v.string()),
  leftRooms: about(
    v.array(offPlanRoom),
    'While it is closing or refused, what it has changed and not yet put back',
  ),
  rateLimit: about(v.nullable(v.number()), 'The API’s requests a minute. Autopilot uses half'),
  canMail: about(v.boolean(), 'Whether a mail server is set'),
  now: about(v.string(), 'Autopilot’s own time'),
  restoredFrom: v.optional(
    about(v.string(), 'For a week after an import, when its backup was made'),
  ),
  madeUpUntil: v.optional(about(v.string(), 'In a demo, whose history starts with made-up days')),
});

export type LinkState = v.InferOutput<typeof linkState>;

const healthState = v.object({
  status: v.literal('ok'),
  zoneData: about(v.string(), 'The release of the IANA time-zone rules that it carries'),
  warning: v.optional(about(v.string(), 'Why the daily backup has failed, while it does')),
});

export type Health = v.InferOutput<typeof healthState>;

export const health = route('GET', '/health', {
  access: 'public',
  summary: '200 while the database answers and can be written. A 503 names the cause',
  reply: healthState,
});

export const readLink = route('GET', '/link', {
  access: 'user',
  summary: 'The caller’s link, and its health',
  reply: linkState,
});

export const turnOn = route('PUT', '/link', {
  access: 'user',
  summary: 'Turns Autopilot on, and proves the password for this token. Five wrong ones a minute',
  body: v.strictObject({ password, timeZone }),
  reply: linkState,
});

export const provePassword = route('POST', '/link/proof', {
  access: 'user',
  summary:
    'Proves the password for this token where Autopilot is on or closing, and never turns it on',
  body: v.strictObject({ password }),
  reply: linkState,
});

export const turnOff = route('DELETE', '/link', {
  access: 'verified',
  summary: 'Puts back what is running, waiting up to a day, and then deletes the password',
  query: v.object({
    now: v.optional(about(v.picklist(['true'], 'must be true'), 'Does not wait for any room')),
  }),
  status: 202,
  reply: linkState,
});
