import * as v from 'valibot';
import { PASS_ACTIONS, PASS_LIMITS } from '../../domain/passes/pass';
import { about, instant, text } from './fields';
import { route } from './route';
import { volume } from './sound';

const actions = v.array(v.picklist(PASS_ACTIONS));

const minutesUpTo = (most: number, usual: number) =>
  v.optional(
    v.pipe(
      v.number(),
      v.integer('must be a whole number'),
      v.minValue(1, `must be from 1 to ${most}`),
      v.maxValue(most, `must be from 1 to ${most}`),
    ),
    usual,
  );

const passRoom = v.object({
  player: v.string(),
  name: v.string(),
  store: v.string(),
  model: about(v.string(), 'Its hardware, which decides the steps of its volume'),
  state: v.picklist(['online', 'offline', 'pending', 'shut-down']),
  volume: v.nullable(v.number()),
  muted: v.boolean(),
  mix: about(v.string(), 'The name of what it plays, such as `Daily Playlists`'),
  track: v.nullable(
    v.object({
      id: v.nullable(v.string()),
      title: v.string(),
      artist: v.string(),
      album: v.string(),
      cover: v.nullable(v.string()),
      durationS: v.nullable(v.number()),
      startedAt: v.nullable(instant),
    }),
  ),
  may: about(actions, 'What the pass can do here, by its maker’s options and the kind of player'),
  range: about(
    v.nullable(v.object({ min: v.number(), max: v.number() })),
    'The volumes that both the pass and the plans allow',
  ),
  mutedUntil: about(v.nullable(instant), 'The end of a pass’s mute, which a pass can end early'),
  mixUntil: about(v.nullable(instant), 'The end of a pass’s mix, likewise'),
  skipsLeft: v.number(),
  readAt: about(instant, 'When the music service was asked'),
});

const passRooms = v.object({
  pass: v.object({
    name: v.string(),
    may: actions,
    mixes: v.array(v.string()),
    expiresAt: v.nullable(instant),
  }),
  rooms: v.array(passRoom),
  problem: about(v.nullable(v.string()), 'Why the rooms could not be read again'),
  now: about(instant, 'On the clock of all these times'),
});

export type PassRoom = v.InferOutput<typeof passRoom>;
export type PassRooms = v.InferOutput<typeof passRooms>;

export const listRooms = route('GET', '/rooms', {
  access: 'pass',
  summary: 'The pass’s rooms, and what they play. Each is read at most once in 10 seconds',
  reply: passRooms,
});

export const setRoomVolume = route('PUT', '/rooms/:id/volume', {
  access: 'pass',
  passMay: 'volume',
  summary: 'Sets the volume of the player `id`, as a change by hand. Outside the range it is a 403',
  body: v.strictObject({ volume }),
});

export const skipInRoom = route('POST', '/rooms/:id/skip', {
  access: 'pass',
  passMay: 'skip',
  summary: 'Skips the track of the player `id`, up to 10 times an hour for all passes together',
  body: v.optional(
    v.strictObject({
      trackId: v.optional(
        about(text, 'With it, no other track is skipped, and this one only once'),
      ),
    }),
    {},
  ),
});

export const muteRoom = route('PUT', '/rooms/:id/mute', {
  access: 'pass',
  passMay: 'mute',
  summary: 'Mutes the player `id` for some minutes, or ends a pass’s mute',
  body: v.strictObject({ muted: v.boolean(), minutes: minutesUpTo(PASS_LIMITS.muteMinutes, 15) }),
});

export const playMixInRoom = route('PUT', '/rooms/:id/mix', {
  access: 'pass',
  passMay: 'mix',
  summary: 'Plays one of the pass’s mixes on the player `id`, for some minutes',
  body: v.strictObject({ mix: text, minutes: minutesUpTo(PASS_LIMITS.mixMinutes, 60) }),
});

export const endMixInRoom = route('DELETE', '/rooms/:id/mix', {
  access: 'pass',
  passMay: 'mix',
  summary: 'Ends a pass’s mix on the player `id`',
});
