import * as v from 'valibot';
import { PASS_ACTIONS, PASS_LIMITS } from '../../domain/passes/pass';
import { wallMinuteOf } from '../../domain/schedules/wall-time';
import { loggedChange } from './changes';
import { about, atMost, instant, nextPage, page, players, text } from './fields';
import { route } from './route';
import { volumeRange } from './sound';

const AFTER_THE_MINUTE = /^(:[0-5]\d(\.\d+)?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

const expiresAt = v.pipe(
  v.string(),
  v.check(
    (given) => wallMinuteOf(given.slice(0, 16)) >= 0 && AFTER_THE_MINUTE.test(given.slice(16)),
    'must be a time with its offset, such as 2027-03-05T18:00:00Z',
  ),
  v.description('ISO 8601, with an offset'),
);

const passBody = v.strictObject({
  name: text,
  players,
  may: v.pipe(
    v.array(v.picklist(PASS_ACTIONS, `must be one of ${PASS_ACTIONS.join(', ')}`)),
    v.nonEmpty('must not be empty'),
    v.transform((given) => PASS_ACTIONS.filter((action) => given.includes(action))),
  ),
  volumeRange,
  mixes: v.optional(
    v.pipe(
      v.array(text),
      atMost(PASS_LIMITS.mixes, 'mixes'),
      v.description('By name. Needed with `mix`'),
    ),
  ),
  expiresAt: v.nullish(about(expiresAt, 'ISO 8601, with an offset. Without it, it has no end')),
});

const seenPass = v.object({
  id: v.string(),
  name: v.string(),
  players: about(v.array(v.string()), 'Those that its maker still has'),
  missing: about(v.array(v.string()), 'For its maker, those that they have lost'),
  may: v.array(v.picklist(PASS_ACTIONS)),
  volumeRange: v.nullable(v.object({ min: v.number(), max: v.number() })),
  mixes: v.array(v.string()),
  status: about(
    v.picklist(['active', 'ended', 'suspended', 'stopped']),
    '`suspended` after a restore, and `stopped` while its maker’s link is not on',
  ),
  madeBy: v.object({ name: v.string(), isCaller: v.boolean() }),
  createdAt: instant,
  expiresAt: v.nullable(instant),
  lastUsedAt: about(v.nullable(instant), 'To the minute. Opening its page counts'),
});

const madePass = v.object({
  ...seenPass.entries,
  token: about(v.string(), 'It is not stored, and cannot be read again'),
});

export type PassBody = v.InferOutput<typeof passBody>;
export type SeenPass = v.InferOutput<typeof seenPass>;
export type MadePass = v.InferOutput<typeof madePass>;

export const listPasses = route('GET', '/passes', {
  access: 'user',
  summary:
    'The caller’s own passes, and any all of whose rooms they may steer. None that is revoked',
  reply: v.object({ passes: v.array(seenPass) }),
});

export const addPass = route('POST', '/passes', {
  access: 'linked',
  summary: 'Makes a pass, which can do no more than the caller',
  status: 201,
  body: passBody,
  reply: madePass,
});

export const addPasses = route('POST', '/passes/batch', {
  access: 'linked',
  summary: 'Makes all of these passes, or none',
  status: 201,
  body: v.strictObject({
    passes: v.pipe(
      v.array(passBody),
      v.nonEmpty('must not be empty'),
      atMost(PASS_LIMITS.passes, 'passes'),
    ),
  }),
  reply: v.object({ passes: v.array(madePass) }),
});

export const replacePass = route('POST', '/passes/:id/replace', {
  access: 'linked',
  summary: 'Gives a pass a new token, and ends the old one. The caller becomes its maker',
  body: v.optional(
    v.strictObject({
      expiresAt: v.nullish(about(expiresAt, 'Left out, it keeps its end. With null, it has none')),
    }),
    {},
  ),
  reply: madePass,
});

export const confirmPasses = route('POST', '/passes/confirm', {
  access: 'linked',
  summary: 'Lets passes that a restore has suspended work again',
  body: v.strictObject({
    ids: v.pipe(v.array(text), v.nonEmpty('must not be empty'), atMost(PASS_LIMITS.passes, 'ids')),
  }),
});

export const revokePass = route('DELETE', '/passes/:id', {
  access: 'verified',
  summary: 'Revokes a pass at once. A mute or a mix that it has started runs to its end',
});

export const listPassChanges = route('GET', '/passes/:id/changes', {
  access: 'user',
  summary: 'What a pass has done, newest first, 100 to a page',
  query: v.object({ page }),
  reply: v.object({ changes: v.array(loggedChange), nextPage }),
});
