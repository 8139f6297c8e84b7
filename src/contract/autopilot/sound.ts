import * as v from 'valibot';
import { PLAN_LIMITS, setsValue, type Sound } from '../../domain/schedules/plan';
import { nameKey } from '../../domain/shared/text';
import { about, text } from './fields';

const percent = (least: number, tooLow: string) =>
  v.pipe(
    v.number(),
    v.integer('must be a whole number'),
    v.minValue(least, tooLow),
    v.maxValue(100, `must be from ${least} to 100`),
  );
export const volume = percent(1, 'must be from 1 to 100; for silence, mute');

export const volumeRange = v.optional(
  about(
    v.strictObject({ min: percent(0, 'must be from 0 to 100'), max: volume }),
    'A volume outside it is brought back, even one that was set by hand',
  ),
);

const roomFields = {
  mix: v.optional(about(text, 'By name, or `Daily Playlists`')),
  volume: v.optional(volume),
  muted: v.optional(v.boolean()),
  volumeRange,
};

export const setsSomething = (given: Sound): boolean =>
  setsValue(given) || !!given.volumeRange || Object.keys(given.rooms ?? {}).length > 0;

export const SETS_NOTHING = 'or volume or muted is required';
export const SETS_SOMETHING = 'It sets at least one of mix, volume, muted, volumeRange and rooms';

const roomSound = v.pipe(
  v.strictObject(roomFields),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
);

export const rooms = v.optional(
  v.pipe(
    v.record(text, roomSound),
    v.check(
      (all) => Object.keys(all).length <= PLAN_LIMITS.rooms,
      `can have at most ${PLAN_LIMITS.rooms} rooms`,
    ),
    v.check(
      (all) => new Set(Object.keys(all).map(nameKey)).size === Object.keys(all).length,
      'must name each room once, whatever its letter case',
    ),
    v.description('By a room’s name, in any letter case: what it gets in place of the rest'),
  ),
);

export const soundFields = { ...roomFields, rooms };

export const sound = v.pipe(
  v.strictObject(soundFields),
  v.forward(
    v.check((given) => setsSomething(given), SETS_NOTHING),
    ['mix'],
  ),
  v.description(SETS_SOMETHING),
);
