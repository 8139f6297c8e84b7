import * as v from 'valibot';
import { asSaved, type Saved } from '../../src/domain/board/saved';
import { KINDS, PLAN_LIMITS, valueIn, type Sound } from '../../src/domain/schedules/plan';
import { wallMinuteOf } from '../../src/domain/schedules/wall-time';
import { mapFields } from '../../src/domain/shared/form';
import { atMost, count, player, players, revision, text, time, timeZone, weekdays } from './fields';

const MOST_PASSWORD_LENGTH = 1000;

const sound = {
  mix: v.optional(text),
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
);

const block = v.pipe(
  v.strictObject({
    name: v.optional(text),
    days: weekdays,
    start: time,
    end: time,
    ...sound,
  }),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
);

/** What a reply adds is let in, so that a plan can be sent back as it was read. */
const head = {
  name: text,
  players,
  revision: v.optional(revision),
  ...mapFields({ id: 0, kind: 0, hasOthers: 0, isRunning: 0 }, () => v.optional(v.unknown())),
};

export const PLAN_BODIES = {
  schedule: v.strictObject({
    ...head,
    blocks: v.pipe(v.array(block), atMost(PLAN_LIMITS.blocks, 'blocks')),
  }),
  event: v.pipe(
    v.strictObject({ ...head, start: dated, end: dated, ...sound, keeps: v.optional(v.boolean()) }),
    v.forward(
      v.check(({ start, end }) => start < end, 'must be after the start'),
      ['end'],
    ),
    v.forward(
      v.check((given) => setsSomething(given), SETS_NOTHING),
      ['mix'],
    ),
  ),
};

export const linkBody = v.strictObject({
  password: v.pipe(
    v.string(),
    v.nonEmpty('must not be empty'),
    v.maxLength(MOST_PASSWORD_LENGTH, 'is too long'),
  ),
  timeZone,
});

export const playersBody = v.strictObject({ players });
export const zonesBody = v.strictObject({ players, timeZone });

export const revisionQuery = v.object({ revision: v.optional(count) });
export const logQuery = v.object({ player: v.optional(player), page: v.optional(count, '1') });
export const statusQuery = v.object({
  players: v.pipe(
    v.string(),
    v.transform((list) => list.split(',')),
    players,
  ),
});

export const savedBody = v.strictObject({
  items: v.array(
    v.pipe(
      v.unknown(),
      v.transform(asSaved),
      v.custom<Saved>((item) => item !== null, 'must be a group or a scene'),
    ),
  ),
});
export const savedQuery = v.object({ key: v.pipe(v.string(), v.regex(/^\P{Cc}+$/u)) });
