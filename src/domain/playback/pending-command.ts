import { playerKey, type PlayerRef } from '../players/player';
import { asPlayerRef } from '../players/saved-player';
import type { Command, CommandKind } from './command';

export const COMMAND_TIMEOUT_MS = 600_000;

/** A command that a player has not yet been seen to carry out. */
export interface PendingCommand {
  player: PlayerRef;
  command: Command;
  /** The volume that the player had, in case unmuting does not bring it back. */
  oldVolume: number | null;
  issuedAtMs: number;
  /** One of many, which are confirmed from the list and reported together. */
  inBulk: boolean;
}

export const pendingKey = (kind: CommandKind, player: PlayerRef): string =>
  `${kind}.${playerKey(player)}`;

/** Mix switches are not stored: their overlay does not outlive the page. */
export function asPendingCommand(stored: unknown): PendingCommand | null {
  const { player, command, oldVolume, issuedAtMs, inBulk } = (stored ?? {}) as PendingCommand;
  const isWhole =
    asPlayerRef(player) &&
    Number.isFinite(issuedAtMs) &&
    (command?.kind === 'volume'
      ? Number.isFinite(command.percent)
      : command?.kind === 'mute' && typeof command.muted === 'boolean');
  return isWhole ? { player, command, oldVolume, issuedAtMs, inBulk: inBulk === true } : null;
}
