import { isCarriedOut, obstacleTo, type Command } from '../playback/command';
import { DAILY } from '../playback/mix';
import { durationsOf, playbackOf } from '../playback/mix-choices';
import { isSamePlayer, type Player, type Settings } from '../players/player';
import { heldEntry, mixNamed, type Circumstances, type PlanEntry, type Reason } from './bulk-plan';
import type { BulkItem } from './bulk-run';
import type { Scene } from './scene';

const UNREAD: Settings = { volume: null, muted: false, mixId: null, mixName: '' };

/** A scene has an item for each room's mix, and another for its volume. */
export const sceneItems = ({ rooms }: Scene): BulkItem[] =>
  rooms.flatMap(({ volume, mix, ...player }) =>
    ([mix && 'mix', volume && 'volume'] as const).flatMap((setting) =>
      setting
        ? { player, setting, before: UNREAD, command: null, status: 'left-out', reason: 'gone' }
        : [],
    ),
  );

const roomFor = ({ rooms }: Scene, { player }: BulkItem) =>
  rooms.find((room) => isSamePlayer(room, player));

export const needsMixes = (scene: Scene, item: BulkItem): boolean =>
  item.setting === 'mix' && roomFor(scene, item)?.mix !== 'daily';

function sceneCommand(
  scene: Scene,
  item: BulkItem,
  player: Player,
  { mixesByZone }: Circumstances,
): Command | Reason {
  const room = roomFor(scene, item);
  if (item.setting === 'volume')
    return room?.volume ? { kind: 'volume', percent: room.volume } : 'gone';
  if (!room?.mix) return 'gone';
  if (room.mix === 'daily') return { kind: 'mix', playback: DAILY };
  const mix = mixNamed(room.mix.name, player, mixesByZone);
  if (typeof mix === 'string') return mix;
  const durations = durationsOf(mix);
  const duration = durations.find(({ loop }) => loop && scene.loops) ?? durations[0];
  return { kind: 'mix', playback: playbackOf(mix, player, duration, false) };
}

/**
 * A mix that is playing already is not started again, so a second tap cuts no track short. One that
 * is to repeat must be known to: a timer may be about to end it.
 */
export function planScene(
  scene: Scene,
  item: BulkItem,
  player: Player,
  circumstances: Circumstances,
): PlanEntry {
  const command =
    obstacleTo(item.setting ?? 'mix', player, circumstances.user) ??
    sceneCommand(scene, item, player, circumstances);
  if (typeof command === 'string') return { player, reason: command };
  const held = heldEntry(command, player, circumstances);
  if (held) return held;
  const expected = circumstances.expectedOf(player);
  const mayEndEarly =
    command.kind === 'mix' &&
    command.playback.loop &&
    circumstances.mixTermsOf(expected)?.endsAtMs !== null;
  return isCarriedOut(command, expected, circumstances.tables) && !mayEndEarly
    ? { player, reason: 'already-set' }
    : { player, command };
}
