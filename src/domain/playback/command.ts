import { isItOnly, mayChangeVolume, type User } from '../account/user';
import {
  isInstalled,
  isSteerable,
  playerState,
  type Player,
  type PlayerState,
  type Settings,
} from '../players/player';
import type { VolumeTables } from '../shared/config';
import { DAILY, isOnDaily, type Playback } from './mix';
import { nearestStep, stepsFor } from './volume';

/** Something a player is told to do, and later reports having done. */
export type Command =
  | { kind: 'volume'; percent: number }
  /** Only a pass's mute has `minutes`, after which it ends by itself. */
  | { kind: 'mute'; muted: boolean; minutes?: number }
  | { kind: 'mix'; playback: Playback };

export type CommandKind = Command['kind'];
export type Obstacle = Exclude<PlayerState, 'online'> | 'wrong-type' | 'no-permission';

/** Only a zone's player has a volume and a mute that can be set from afar. */
export const canTake = (kind: CommandKind, { typeId }: Player): boolean =>
  kind === 'mix' || isInstalled(typeId);

export function obstacleTo(kind: CommandKind, player: Player, user: User): Obstacle | null {
  const isAboutVolume = kind !== 'mix';
  if (isItOnly(user) || (isAboutVolume && !mayChangeVolume(user))) return 'no-permission';
  if (!canTake(kind, player)) return 'wrong-type';
  const state = playerState(player);
  return state === 'online' || isSteerable(player) ? null : state;
}

export function isCarriedOut(command: Command, player: Player, tables: VolumeTables): boolean {
  switch (command.kind) {
    case 'volume': {
      // Hardware rounds, so the same step is close enough. Silence is no step at all.
      if (!player.volume) return player.volume === command.percent;
      const steps = stepsFor(player.model, tables);
      return nearestStep(steps, player.volume) === nearestStep(steps, command.percent);
    }
    case 'mute':
      return player.muted === command.muted;
    case 'mix':
      return command.playback.mixId === DAILY.mixId
        ? isOnDaily(player)
        : player.mixId === command.playback.mixId;
  }
}

export const isSameFor = (kind: CommandKind, a: Settings, b: Settings): boolean =>
  ({ volume: a.volume === b.volume, mute: a.muted === b.muted, mix: a.mixId === b.mixId })[kind];

/** What a player will report once it has carried the command out. */
export function effectOf(command: Command): Partial<Settings> {
  if (command.kind === 'volume') return { volume: command.percent };
  if (command.kind === 'mute') return { muted: command.muted };
  const { mixId, name } = command.playback;
  return { mixId: mixId === DAILY.mixId ? null : mixId, mixName: name };
}

export function asCommand(stored: unknown): Command | null {
  const { kind, percent, muted, playback } = Object(stored);
  if (kind === 'volume') return Number.isFinite(percent) ? { kind, percent } : null;
  if (kind === 'mute') return typeof muted === 'boolean' ? { kind, muted } : null;
  const isWhole = Object.entries(DAILY).every(
    ([name, value]) => typeof playback?.[name] === typeof value,
  );
  return kind === 'mix' && isWhole ? { kind, playback } : null;
}
