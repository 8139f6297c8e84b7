import * as v from 'valibot';
import { asSaved, type Saved } from '../../src/domain/board/saved';
import { KINDS, PLAN_LIMITS, valueIn, type Sound } from '../../src/domain/schedules/plan';
import { isTimeZone, minuteOfDay, wallMinuteOf } from '../../src/domain/schedules/wall-time';
import { mapFields } from '../../src/domain/shared/form';
import { grouped, lengthProblem } from '../../src/domain/shared/text';

const MOST_PASSWORD_LENGTH = 1000;

const atMost = <T>(limit: number, what: string) =>
  v.maxLength<T[], number, string>(limit, `can have at most ${grouped(limit)} ${what}`);

// PostgreSQL cannot store a zero character, and none of these belongs in a name.
const text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('must not be empty'),
  v.check((given) => !lengthProblem('', given), 'can be at most 255 characters'),
  v.regex(/^\P{Cc}*$/u, 'must be one line of text'),
);

const player = v.pipe(
  v.string(),
  v.regex(/^\d+-\P{Cc}+$/u, 'must be a type and a foreign id, as in 1-101'),
);
const players = v.pipe(
  v.array(player),
  v.nonEmpty('must not be empty'),
  atMost(PLAN_LIMITS.players, 'players'),
  v.transform((given) => [...new Set(given)]),
);
const timeZone = v.pipe(
  v.string(),
  v.check(isTimeZone, 'must be an IANA name, as in America/Chicago'),
);
const revision = v.pipe(v.number(), v.integer());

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

const time = v.pipe(
  v.string(),
  v.check((given) => minuteOfDay(given) >= 0, 'must be a time such as 09:30'),
);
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
    days: v.pipe(
      v.array(v.picklist([1, 2, 3, 4, 5, 6, 7], 'must be from 1, for Monday, to 7')),
      v.nonEmpty('must not be empty'),
      v.transform((days) => [...new Set(days)].sort()),
    ),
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

const count = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1'),
  v.transform(Number),
);

export const revisionQuery = v.object({ revision: v.optional(count) });
export const stepsQuery = v.object({ player: v.optional(player), page: v.optional(count, '1') });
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
