import type { VolumeRange } from '../playback/volume-range';
import { numeric, plainDigits } from '../shared/digits';
import { fieldsIn, problemsIn, type AllRules, type FormRules } from '../shared/form';
import type { RoomSound, Sound } from './plan';

// A form holds text alone, so that it can be kept as a draft: a part of it is kept as JSON.

const NO_ROOM_SOUND = { mix: '', volume: '', muted: '', min: '', max: '' };
export const NO_ROOM = { name: '', ...NO_ROOM_SOUND };
export const NO_SOUND = { ...NO_ROOM_SOUND, rooms: '[]' };
export type RoomSoundFields = typeof NO_ROOM_SOUND;
export type RangeFields = Pick<RoomSoundFields, 'min' | 'max'>;
type SoundFields = typeof NO_SOUND;

/** The names of a plan's stores, for a message. Worked out only if there is one. */
export type StoresText = () => string;

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export function listIn(json: string): unknown[] {
  const list = parsed(json);
  return Array.isArray(list) ? list : [];
}

export const roomFieldsIn = (json: string) =>
  listIn(json).map((room) => ({ ...NO_ROOM, ...fieldsIn(room, NO_ROOM) }));

export const soundFieldsIn = (json: string): SoundFields => ({
  ...NO_SOUND,
  ...fieldsIn(parsed(json), NO_SOUND),
});

const roomSoundFields = ({ mix = '', volume, muted, volumeRange: range }: RoomSound) => ({
  mix,
  volume: String(volume ?? ''),
  muted: String(muted ?? ''),
  // An end that limits nothing is shown empty, unless both are so.
  min: String(range?.min || ''),
  max: range && (range.max < 100 || !range.min) ? String(range.max) : '',
});

export const soundFields = (sound: Sound): SoundFields => ({
  ...roomSoundFields(sound),
  rooms: JSON.stringify(
    Object.entries(sound.rooms ?? {}).map(([name, one]) => ({ name, ...roomSoundFields(one) })),
  ),
});

const percentIn = (typed: string) => (typed.trim() ? Number(plainDigits(typed)) : undefined);

export function rangeIn(fields: RangeFields): VolumeRange | undefined {
  const [min, max] = [percentIn(fields.min), percentIn(fields.max)];
  return (min ?? max) === undefined ? undefined : { min: min ?? 0, max: max ?? 100 };
}

export function roomSoundIn(fields: RoomSoundFields): RoomSound {
  const { mix, muted } = fields;
  const [volume, volumeRange] = [percentIn(fields.volume), rangeIn(fields)];
  return {
    ...(mix && { mix }),
    ...(volume !== undefined && { volume }),
    ...(muted && { muted: muted === 'true' }),
    ...(volumeRange && { volumeRange }),
  };
}

export function soundIn(fields: SoundFields): Sound {
  const rooms = roomFieldsIn(fields.rooms).map((room) => [room.name, roomSoundIn(room)] as const);
  return { ...roomSoundIn(fields), ...(rooms.length > 0 && { rooms: Object.fromEntries(rooms) }) };
}

const percentRule = (label: string, least: number) =>
  numeric({
    label,
    check: (text) =>
      /^(100|[1-9]?\d)$/.test(text) && Number(text) >= least
        ? null
        : `Enter a volume from ${least} to 100`,
  });

export const firstProblem = <Values extends Record<keyof Values, string>>(
  rules: FormRules<Values>,
  values: Values,
): string | null => Object.values<string | undefined>(problemsIn(rules, values))[0] ?? null;

/** `where` tells a page's sets of these fields apart, as " in Patio". */
export function rangeRules(
  fields: RangeFields,
  stores: StoresText,
  where = '',
): AllRules<RangeFields> {
  const { min = 0, max = 0 } = rangeIn(fields) ?? {};
  return {
    min: {
      ...percentRule(`Lowest volume${where}, %`, 0),
      problem:
        max > 0 && min > max
          ? `The lowest volume, ${min}%, is above the highest, ${max}%, so this cannot be saved for ${stores() || 'any store'}`
          : null,
    },
    max: percentRule(`Highest volume${where}, %`, 1),
  };
}

const valueRules = (sound: Sound, where: string) => ({
  mix: {
    label: `Mix${where}`,
    problem: Object.keys(sound).length ? null : 'Set a mix, a volume or a mute',
  },
  volume: percentRule(`Volume${where}, %`, 1),
  muted: { label: `Mute${where}` },
});

export function roomRules(room: typeof NO_ROOM, stores: StoresText): AllRules<typeof NO_ROOM> {
  const where = ` in ${room.name || 'this room'}`;
  return {
    name: { label: 'Room', isRequired: true, missing: 'Choose a room' },
    ...valueRules(roomSoundIn(room), where),
    ...rangeRules(room, stores, where),
  };
}

export const roomsRule = (json: string, stores: StoresText) => ({
  label: 'Rooms',
  limit: Infinity,
  problem: roomFieldsIn(json)
    .map((room) => firstProblem(roomRules(room, stores), room))
    .find(Boolean),
});

export const soundRules = (
  fields: SoundFields,
  stores: StoresText,
  where = '',
): AllRules<SoundFields> => ({
  ...valueRules(soundIn(fields), where),
  ...rangeRules(fields, stores, where),
  rooms: roomsRule(fields.rooms, stores),
});

export const closedRules = (fields: SoundFields, stores: StoresText) =>
  soundRules(fields, stores, ' when closed');
