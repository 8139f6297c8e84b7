import type { LoggedChange, SettingChange } from '../../contract/autopilot/changes';
import type { Command } from '../playback/command';
import { playerKey, type PlayerRef } from '../players/player';
import { passText } from '../schedules/wording';

export function settingChangeOf(target: PlayerRef, command: Command): SettingChange {
  const player = playerKey(target);
  if (command.kind === 'mute') return { player, kind: 'mute', value: command.muted };
  if (command.kind === 'volume') return { player, kind: 'volume', value: command.percent };
  const { name, durationS, loop } = command.playback;
  return {
    player,
    kind: 'mix',
    value: name,
    ...(durationS > 0 && !loop && { lastsS: Math.round(durationS) }),
  };
}

export function authorText({ kind, source, by, isUnsure }: LoggedChange): string {
  if (source === 'elsewhere') return 'Changed elsewhere';
  if (source === 'expiry') return 'The mix ran out';
  if (kind === 'hours') return `Set by ${by}`;
  const doubt = isUnsure ? ', but the music service did not answer' : '';
  if (source === 'pass') return `Sent with ${passText(by)}${doubt}`;
  return `Sent by ${source === 'portal' ? by : `Autopilot, for “${by}”`}${doubt}`;
}
