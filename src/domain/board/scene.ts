import { DAILY, isOnDaily } from '../playback/mix';
import {
  isInstalled,
  isSteerable,
  playerKey,
  type Player,
  type PlayerRef,
} from '../players/player';
import { asPlayerRef } from '../players/saved-player';
import { counted } from '../shared/text';

export interface SceneRoom extends PlayerRef {
  title: string;
  /** Null for what the scene leaves alone. */
  volume: number | null;
  /** By name, since a zone's mix gets a new id when it is made again. */
  mix: { name: string } | 'daily' | null;
}

/** How the rooms of one location sounded, to be brought back. */
export interface Scene {
  kind: 'scene';
  name: string;
  locationId: string;
  /** Its mixes repeat where they may, and otherwise play through once. */
  loops: boolean;
  rooms: SceneRoom[];
}

function roomOf(player: Player): SceneRoom {
  const { typeId, foreignId, title, mixId, mixName } = player;
  return {
    typeId,
    foreignId,
    title,
    volume: (isInstalled(typeId) && player.volume) || null,
    mix: isOnDaily(player) ? 'daily' : mixId && mixName ? { name: mixName } : null,
  };
}

/** A room that cannot be reached is left out: its report is old. */
export const sceneOf = (
  name: string,
  locationId: string,
  loops: boolean,
  players: Player[],
): Scene => ({
  kind: 'scene',
  name,
  locationId,
  loops,
  rooms: players
    .filter(isSteerable)
    .map(roomOf)
    .filter(({ volume, mix }) => volume || mix),
});

export const roomSettingsText = ({ mix, volume }: SceneRoom): string =>
  [mix === 'daily' ? DAILY.name : mix?.name, volume && `${volume}%`].filter(Boolean).join(', ');

function asRoom(stored: unknown): SceneRoom | null {
  const { title, volume, mix } = Object(stored);
  const ref = asPlayerRef(stored);
  const isWhole =
    typeof title === 'string' &&
    (volume === null || (typeof volume === 'number' && volume > 0 && volume <= 100)) &&
    (mix === null || mix === 'daily' || typeof mix?.name === 'string');
  return ref && isWhole
    ? { ...ref, title, volume, mix: mix?.name === undefined ? mix : { name: mix.name } }
    : null;
}

export function asScene(stored: unknown): Scene | null {
  const { kind, name, locationId, loops, rooms: listed } = Object(stored);
  const hasHead = kind === 'scene' && [name, locationId].every((text) => typeof text === 'string');
  if (!hasHead || !Array.isArray(listed)) return null;
  const rooms = listed.flatMap((room) => asRoom(room) ?? []);
  return new Set(rooms.map(playerKey)).size === listed.length
    ? { kind, name, locationId, loops: loops === true, rooms }
    : null;
}

/** A scene leaves a mute alone, and its user may be waiting for music. */
export function mutedNote(players: Player[]): string[] {
  const { size } = new Set(
    players.filter((player) => isSteerable(player) && player.muted).map(playerKey),
  );
  return size ? [`${counted(size, 'room')} ${size === 1 ? 'is' : 'are'} still muted`] : [];
}
