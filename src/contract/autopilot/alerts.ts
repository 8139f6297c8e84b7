import * as v from 'valibot';
import { MUTED_MINUTES, RETURNS_IN_A_DAY } from '../../domain/history/alerts';
import { ONLINE_WITHIN_S } from '../../domain/players/player';
import { formatNumber, nameKey } from '../../domain/shared/text';
import { countedHours } from './counted-hours';
import {
  about,
  anyPlayers,
  atMost,
  ignored,
  instant,
  nextPage,
  page,
  revision,
  text,
} from './fields';
import { route } from './route';

const MOST_ALERTS = 20;
const [LEAST_DELAY, MOST_DELAY] = [ONLINE_WITHIN_S / 60, 1440];
const DELAY = `must be a whole number from ${LEAST_DELAY} to ${formatNumber(MOST_DELAY)}`;

const address = v.pipe(v.string(), v.maxLength(2000, 'is too long'));

const hours = v.optional(countedHours, null);
const group = v.nullish(
  about(text, 'The id of a shared group. Once that has gone, all of the caller’s stores count'),
);
const tellsOf = (what: string) => v.optional(about(v.boolean(), `${what}. Off if left out`));

const alert = v.strictObject({
  name: text,
  players: v.nullish(about(anyPlayers, 'Null for all of the caller’s, or beside `group`'), null),
  group,
  delayMinutes: v.optional(
    v.pipe(
      v.number(),
      v.integer(DELAY),
      v.minValue(LEAST_DELAY, DELAY),
      v.maxValue(MOST_DELAY, DELAY),
    ),
    LEAST_DELAY,
  ),
  hours,
  tellsOfMutes: tellsOf(`A room that is muted by hand for ${MUTED_MINUTES} minutes of open time`),
  tellsOfRange: tellsOf(
    `A room that leaves its volume range ${RETURNS_IN_A_DAY} times in 24 hours`,
  ),
  byMail: v.optional(v.boolean(), true),
  webhookUrl: v.nullish(
    v.pipe(
      address,
      v.trim(),
      v.check((given) => /^\P{Cc}+$/u.test(given), 'must be an address'),
      v.description('Only its origin is shown to a token that has not proved the password'),
    ),
    null,
  ),
  goneWebhookHost: v.optional(
    about(
      address,
      'Of a webhook that answered 410, and was taken out. Dropped once there is another',
    ),
  ),
});

const settings = {
  alerts: v.pipe(
    v.array(alert),
    atMost(MOST_ALERTS, 'alerts'),
    v.check(
      (all) => new Set(all.map(({ name }) => nameKey(name))).size === all.length,
      'must each have a name of their own',
    ),
  ),
  report: v.nullish(v.strictObject({ hours, group }), null),
  linkMail: v.optional(
    about(
      v.boolean(),
      'Whether notices about the link and its plans are mailed, such as a refused password',
    ),
    true,
  ),
};

const seenAlerts = v.object({
  ...settings,
  revision: about(v.nullable(revision), 'Null for a token that has not proved the password'),
  groupNames: v.optional(
    about(
      v.record(v.string(), v.string()),
      'By id, where the settings name any. One that it lacks has been deleted, or has none of the caller’s stores',
    ),
  ),
  mailTo: about(v.nullable(v.string()), 'Null where no mail server is set'),
  webhookHosts: about(v.array(v.string()), 'One that starts with `*.` stands for all under it'),
  signingKey: about(
    v.nullable(v.string()),
    'Null without a webhook of the caller’s own, and for a token that has not proved the password',
  ),
});

const delivery = v.object({
  id: v.string(),
  at: instant,
  to: about(v.string(), 'An address, or a webhook’s host'),
  subject: v.string(),
  status: about(
    v.picklist(['waiting', 'delivered', 'unconfirmed', 'failed', 'cancelled']),
    '`unconfirmed` may have arrived, and is not sent again',
  ),
  tries: v.number(),
  result: about(
    v.nullable(v.string()),
    'What the other server last said, or why it could not be reached',
  ),
  nextTryAt: v.nullable(instant),
});

/** The settings as a caller reads them, with what the operator allows. */
export type SeenAlerts = v.InferOutput<typeof seenAlerts>;
export type Delivery = v.InferOutput<typeof delivery>;

export const readAlerts = route('GET', '/alerts', {
  access: 'user',
  summary: 'The caller’s alerts and report',
  reply: seenAlerts,
});

export const saveAlerts = route('PUT', '/alerts', {
  access: 'linked',
  summary: 'Replaces them, given the `revision` that was read',
  body: v.strictObject({
    ...settings,
    revision,
    groupNames: ignored,
    mailTo: ignored,
    webhookHosts: ignored,
    signingKey: ignored,
  }),
  reply: seenAlerts,
});

export const testAlert = route('POST', '/alerts/test', {
  access: 'linked',
  summary: 'Sends a test now. Five a minute',
  body: v.strictObject({ to: about(address, '`mail`, or a webhook’s address') }),
  reply: v.pick(delivery, ['id', 'status', 'result']),
});

export const replaceSigningKey = route('POST', '/alerts/signing-key', {
  access: 'linked',
  summary: 'Replaces the key that signs the calls to the caller’s own webhooks',
  reply: seenAlerts,
});

export const listDeliveries = route('GET', '/deliveries', {
  access: 'user',
  summary: 'The caller’s mails and webhook calls, newest first, 100 to a page',
  query: v.object({ page }),
  reply: v.object({ deliveries: v.array(delivery), nextPage }),
});

const signed = v.optional(about(v.unknown(), 'As in the mail’s link'));
const stop = {
  access: 'public',
  query: v.object({ user: signed, topic: signed, sign: signed }),
  reply: 'page',
} as const;

export const askToStopMail = route('GET', '/stop', {
  ...stop,
  summary: 'The page of a mail’s stop link. It stops nothing, since mail scanners open every link',
});

export const stopMail = route('POST', '/stop', { ...stop, summary: 'Stops that kind of mail' });
