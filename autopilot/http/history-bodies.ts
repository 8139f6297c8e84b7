import * as v from 'valibot';
import { ALERT_LIMITS } from '../../src/domain/history/alerts';
import { isDay } from '../../src/domain/history/days';
import { hoursIn } from '../../src/domain/history/hours';
import { STRIP_DAYS } from '../../src/domain/history/uptime';
import { PLAN_LIMITS } from '../../src/domain/schedules/plan';
import { formatNumber, nameKey } from '../../src/domain/shared/text';
import { atMost, count, player, revision, text, time, timeZone, weekdays } from './fields';

const MOST_DAYS = 92;

const day = v.pipe(
  v.string(),
  v.check((given) => isDay(given), 'must be a date such as 2027-03-05'),
);
const days = (usual: number) =>
  v.optional(v.pipe(count, v.maxValue(MOST_DAYS, `can be at most ${MOST_DAYS}`)), String(usual));
const hoursText = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (given) => !given || hoursIn(given) !== null,
      'must be days and two times, as in 12345,09:00,17:00',
    ),
    v.transform((given) => hoursIn(given)),
  ),
  '',
);
const page = v.optional(count, '1');
/** `timeZone` is for the stores that have none, of a caller who has no link. */
const anyPlayer = { player: v.optional(player), timeZone: v.optional(timeZone) };

export const outagesQuery = v.object({ ...anyPlayer, page });
export const uptimeQuery = v.object({
  ...anyPlayer,
  days: days(STRIP_DAYS),
  until: v.optional(day),
  hours: hoursText,
});
export const playsQuery = v.object({
  ...anyPlayer,
  player,
  day: v.optional(
    v.union([v.literal('today'), day], 'must be today, or a date such as 2027-03-05'),
  ),
  page,
});
export const repeatsQuery = v.object({
  ...anyPlayer,
  player,
  days: days(7),
  until: v.optional(day),
});
export const reportQuery = v.object({
  timeZone: anyPlayer.timeZone,
  week: v.optional(day),
  hours: hoursText,
});

export const changesBody = v.strictObject({
  changes: v.pipe(
    v.array(
      v.variant('kind', [
        v.strictObject({
          player,
          kind: v.literal('volume'),
          value: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
        }),
        v.strictObject({ player, kind: v.literal('mute'), value: v.boolean() }),
        v.strictObject({
          player,
          kind: v.literal('mix'),
          value: v.pipe(v.string(), v.maxLength(1000, 'is too long')),
          lastsS: v.optional(v.pipe(v.number(), v.minValue(0))),
        }),
      ]),
    ),
    atMost(PLAN_LIMITS.players, 'changes'),
  ),
});

const hours = v.nullish(v.strictObject({ days: weekdays, start: time, end: time }), null);
const webhookUrl = v.nullish(
  v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(2000, 'is too long'),
    v.regex(/^\P{Cc}+$/u, 'must be an address'),
  ),
  null,
);
const { leastDelayMinutes: least, mostDelayMinutes: most } = ALERT_LIMITS;
const DELAY = `must be a whole number from ${least} to ${formatNumber(most)}`;

const alert = v.strictObject({
  name: text,
  players: v.nullish(v.pipe(v.array(player), atMost(PLAN_LIMITS.players, 'players')), null),
  delayMinutes: v.optional(
    v.pipe(v.number(), v.integer(DELAY), v.minValue(least, DELAY), v.maxValue(most, DELAY)),
    least,
  ),
  hours,
  byMail: v.optional(v.boolean(), true),
  webhookUrl,
});

/** What a reply adds is let in, so that the settings can be sent back as they were read. */
export const alertsBody = v.strictObject({
  alerts: v.pipe(
    v.array(alert),
    atMost(ALERT_LIMITS.alerts, 'alerts'),
    v.check(
      (all) => new Set(all.map(({ name }) => nameKey(name))).size === all.length,
      'must each have a name of their own',
    ),
  ),
  revision,
  report: v.nullish(v.strictObject({ hours }), null),
  linkMail: v.optional(v.boolean(), true),
  mailTo: v.optional(v.unknown()),
  webhookHosts: v.optional(v.unknown()),
});

export const testBody = v.strictObject({
  to: v.pipe(v.string(), v.maxLength(2000, 'is too long')),
});
