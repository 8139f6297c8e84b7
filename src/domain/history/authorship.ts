import type { Command, CommandKind } from '../playback/command';
import { playerKey, type PlayerRef } from '../players/player';
import { type Value } from '../schedules/plan';

/** A new value for one setting of one player. */
export interface SettingChange {
  player: string;
  kind: CommandKind;
  value: Value;
  /** For a mix that ends by itself. */
  lastsS?: number;
}

/** A person's or Autopilot's is logged when the service accepts it, and the others when a list shows them. */
export interface LoggedChange extends SettingChange {
  at: string;
  source: 'portal' | 'autopilot' | 'expiry' | 'elsewhere';
  /** The user's name, or the plan's. */
  by?: string;
  /** The service's answer was lost. */
  isUnsure?: boolean;
}

export function settingChangeOf(player: PlayerRef, command: Command): SettingChange {
  const head = { player: playerKey(player), kind: command.kind };
  if (command.kind !== 'mix')
    return { ...head, value: command.kind === 'mute' ? command.muted : command.percent };
  const { name, durationS, loop } = command.playback;
  return { ...head, value: name, ...(durationS > 0 && !loop && { lastsS: Math.round(durationS) }) };
}

export function authorText({ source, by, isUnsure }: LoggedChange): string {
  if (source === 'elsewhere') return 'Changed elsewhere';
  if (source === 'expiry') return 'The mix ran out';
  return `Sent by ${source === 'portal' ? by : `Autopilot, for ${by}`}${isUnsure ? ', with no answer' : ''}`;
}
