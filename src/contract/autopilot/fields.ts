import * as v from 'valibot';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { minuteOfDay } from '../../domain/schedules/wall-time';
import { formatNumber, lengthProblem } from '../../domain/shared/text';

/** Describes a field in the generated API description. */
export const about = <Schema extends v.GenericSchema>(schema: Schema, words: string) =>
  v.pipe(schema, v.description(words));

export const atMost = <T>(limit: number, what: string) =>
  v.maxLength<T[], number, string>(limit, `can have at most ${formatNumber(limit)} ${what}`);

/** What a reply adds is let in, so that a thing can be sent back as it was read. */
export const ignored = v.optional(about(v.unknown(), 'Ignored'));

// PostgreSQL cannot store a zero character, and none of these belongs in a name.
export const text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('must not be empty'),
  v.check((given) => !lengthProblem('', given), 'can be at most 255 characters'),
  v.check((given) => !/\p{Cc}/u.test(given), 'must be one line of text'),
  v.description('One line, of up to 255 characters'),
);

export const player = v.pipe(
  v.string(),
  v.check((given) => /^\d+-\P{Cc}+$/u.test(given), 'must be a type and a foreign id, as in 1-101'),
  v.description('A type and a foreign id, as in 1-101'),
);

export const location = about(text, 'The id of a location, for the caller’s players in it alone');

export const anyPlayers = v.pipe(v.array(player), atMost(PLAN_LIMITS.players, 'players'));

export const players = v.pipe(
  v.array(player),
  v.nonEmpty('must not be empty'),
  atMost(PLAN_LIMITS.players, 'players'),
  v.transform((given) => [...new Set(given)]),
);

/** The server checks the name, since the time-zone library is too large to come with each call. */
export const timeZone = about(v.string(), 'An IANA name, as in America/Chicago');

export const revision = v.pipe(v.number(), v.integer());

export const time = v.pipe(
  v.string(),
  v.check((given) => minuteOfDay(given) >= 0, 'must be a time such as 09:30'),
  v.description('As in 09:30'),
);

export const count = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1'),
  v.transform(Number),
);

export const weekdays = v.pipe(
  v.array(v.picklist<number[], string>([1, 2, 3, 4, 5, 6, 7], 'must be from 1, for Monday, to 7')),
  v.nonEmpty('must not be empty'),
  v.description('From 1 for Monday'),
  v.transform((days) => [...new Set(days)].sort()),
);

export const page = v.optional(count, '1');
export const nextPage = v.nullable(v.number());
export const logQuery = v.object({ player: v.optional(player), page });

export const instant = about(v.string(), 'ISO 8601');
export const setting = v.picklist(['mix', 'volume', 'mute']);
export const value = about(
  v.union([v.string(), v.number(), v.boolean()]),
  'The name of a mix, a volume, or a mute',
);

/** The server takes exactly one of them. */
export const coverageFields = {
  players: v.optional(
    v.pipe(
      anyPlayers,
      v.description('Left out or empty beside `group` or `everyone`'),
      v.transform((given) => [...new Set(given)]),
    ),
    [],
  ),
  group: v.optional(about(text, 'The id of a shared group')),
  everyone: v.optional(about(v.literal(true), 'All of its author’s stores, and any that join')),
};

export const move = v.optional(
  about(v.boolean(), 'Takes the stores in a clash out of the other plan, in place of a 422'),
);

export const warnings = about(
  v.array(v.string()),
  'It was saved, and this may not be as meant, such as a block that a short day has no room for',
);
