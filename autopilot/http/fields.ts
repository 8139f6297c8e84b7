import * as v from 'valibot';
import { PLAN_LIMITS } from '../../src/domain/schedules/plan';
import { isTimeZone, minuteOfDay } from '../../src/domain/schedules/wall-time';
import { formatNumber, lengthProblem } from '../../src/domain/shared/text';

export const atMost = <T>(limit: number, what: string) =>
  v.maxLength<T[], number, string>(limit, `can have at most ${formatNumber(limit)} ${what}`);

// PostgreSQL cannot store a zero character, and none of these belongs in a name.
export const text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('must not be empty'),
  v.check((given) => !lengthProblem('', given), 'can be at most 255 characters'),
  v.regex(/^\P{Cc}*$/u, 'must be one line of text'),
);

export const player = v.pipe(
  v.string(),
  v.regex(/^\d+-\P{Cc}+$/u, 'must be a type and a foreign id, as in 1-101'),
);
export const players = v.pipe(
  v.array(player),
  v.nonEmpty('must not be empty'),
  atMost(PLAN_LIMITS.players, 'players'),
  v.transform((given) => [...new Set(given)]),
);
export const timeZone = v.pipe(
  v.string(),
  v.check(isTimeZone, 'must be an IANA name, as in America/Chicago'),
);
export const revision = v.pipe(v.number(), v.integer());

export const time = v.pipe(
  v.string(),
  v.check((given) => minuteOfDay(given) >= 0, 'must be a time such as 09:30'),
);
export const count = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1'),
  v.transform(Number),
);

export const weekdays = v.pipe(
  v.array(v.picklist([1, 2, 3, 4, 5, 6, 7], 'must be from 1, for Monday, to 7')),
  v.nonEmpty('must not be empty'),
  v.transform((days) => [...new Set(days)].sort()),
);
