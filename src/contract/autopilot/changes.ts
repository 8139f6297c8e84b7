import * as v from 'valibot';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { about, atMost, instant, logQuery, nextPage, player, setting, value } from './fields';
import { route } from './route';

const lastsS = v.optional(
  v.pipe(v.number(), v.minValue(0), v.description('For a mix that ends by itself')),
);

const settingChange = v.variant('kind', [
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
    lastsS,
  }),
]);

export const loggedChange = v.object({
  player: v.string(),
  kind: v.picklist([...setting.options, 'time-zone', 'hours', 'skip']),
  value: about(
    value,
    'The name of a mix, a time zone or a skipped track, a volume, a mute, or hours in words',
  ),
  lastsS,
  at: about(instant, 'When the service accepted it or, without `by`, when a poll showed it'),
  source: v.picklist(['portal', 'pass', 'autopilot', 'expiry', 'elsewhere']),
  by: v.optional(about(v.string(), 'The name of the user, the pass or the plan')),
  pass: v.optional(about(v.string(), 'The id of the pass')),
  isIntoRange: v.optional(about(v.boolean(), 'Autopilot brought a volume back into its range')),
  isUnsure: v.optional(about(v.boolean(), 'The service’s answer was lost')),
});

/** A new value for one setting of one player. */
export type SettingChange = v.InferOutput<typeof settingChange>;
export type LoggedChange = v.InferOutput<typeof loggedChange>;

export const listChanges = route('GET', '/changes', {
  access: 'user',
  passMay: 'read',
  summary: 'Who changed what, newest first, 100 to a page',
  query: logQuery,
  reply: v.object({ changes: v.array(loggedChange), nextPage }),
});

// Like the commands that it tells of, this needs no proof of the password.
export const logChanges = route('POST', '/changes', {
  access: 'log',
  summary: 'Logs commands that the caller has sent, under the caller’s name',
  body: v.strictObject({
    changes: v.pipe(v.array(settingChange), atMost(PLAN_LIMITS.players, 'changes')),
  }),
});
