import { playerKey, serverTimeS, type Player, type PlayerRef } from '../players/player';
import { asPlayerRef } from '../players/saved-player';
import type { VolumeTables } from '../shared/config';
import { asCommand, isCarriedOut, type Command, type CommandKind } from './command';

export const COMMAND_TIMEOUT_MS = 600_000;

/** What it takes to tell a command's effect from what was there before. */
export interface Expectation {
  command: Command;
  /** The volume that the player had. */
  oldVolume: number | null;
  /** Set where the old report says the same as the command: only a later check-in then counts. */
  checkinAfterS?: number;
}

/** A command that a player has not yet been seen to carry out. */
export interface PendingCommand extends Expectation {
  player: PlayerRef & { title?: string };
  /** Volumes of ours that this one replaced, which the player may still pass through. */
  passing?: number[];
  issuedAtMs: number;
  /** One of many, which are confirmed from the list and reported together. */
  inBulk: boolean;
}

export const pendingKey = (kind: CommandKind, player: PlayerRef): string =>
  `${kind}.${playerKey(player)}`;

export function expectationOf(command: Command, player: Player, nowMs: number): Expectation {
  const isSaidAlready =
    command.kind === 'volume'
      ? player.volume === command.percent
      : isCarriedOut(command, player, {});
  return {
    command,
    oldVolume: player.volume,
    ...(isSaidAlready && { checkinAfterS: Math.floor(serverTimeS(player, nowMs)) }),
  };
}

export function isConfirmedBy(
  player: Player,
  { command, oldVolume, checkinAfterS }: Expectation,
  tables: VolumeTables,
): boolean {
  if (!isCarriedOut(command, player, tables)) return false;
  if (checkinAfterS !== undefined) return (player.lastCheckin ?? 0) > checkinAfterS;
  // An old volume that merely shares the new one's step is no news.
  return command.kind !== 'volume' || player.volume !== oldVolume;
}

/** The player is at a volume that is neither its old one nor any of ours. Zero may be a mute. */
export function isOvertakenOn(
  player: Player,
  { command, oldVolume, passing = [] }: PendingCommand,
  tables: VolumeTables,
): boolean {
  if (command.kind !== 'volume' || !player.volume || player.volume === oldVolume) return false;
  return ![command.percent, ...passing].some((percent) =>
    isCarriedOut({ kind: 'volume', percent }, player, tables),
  );
}

/** It has gone to zero since it was told a volume, and not on a command of ours. */
export const isSilencedSince = (player: Player, { oldVolume, passing }: PendingCommand): boolean =>
  player.volume === 0 && oldVolume !== 0 && !passing?.includes(0);

export function asPendingCommand(stored: unknown): PendingCommand | null {
  const { player, issuedAtMs, inBulk, checkinAfterS, passing, oldVolume, ...rest } = Object(stored);
  const command = asCommand(rest.command);
  if (!asPlayerRef(player) || !Number.isFinite(issuedAtMs) || !command) return null;
  return {
    player: {
      ...asPlayerRef(player),
      ...(typeof player.title === 'string' && { title: player.title }),
    } as PendingCommand['player'],
    command,
    oldVolume,
    issuedAtMs,
    inBulk: inBulk === true,
    ...(Number.isFinite(checkinAfterS) && { checkinAfterS }),
    ...(Array.isArray(passing) && { passing }),
  };
}
