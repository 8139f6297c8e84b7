import type { CommandKind } from '../playback/command';
import { DAILY, isOnDaily } from '../playback/mix';
import type { Player } from '../players/player';
import type { Value } from './plan';

/** Undefined where the field took its default, which proves nothing. */
export function readingOf(player: Player, kind: CommandKind): Value | undefined {
  if (kind === 'mute') return player.isMuteUnread ? undefined : player.muted;
  // Some players mute by going to zero.
  if (kind === 'volume')
    return player.muted && !player.volume ? undefined : (player.volume ?? undefined);
  if (!isOnDaily(player)) return player.mixName || (player.mixId ?? undefined);
  return player.mixName ? DAILY.name : undefined;
}
