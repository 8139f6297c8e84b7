import type { LoggedChange } from '../../contract/autopilot/changes';
import { toCsv } from '../board/csv';
import { changeText } from '../history/change-text';
import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';

export function passChangesCsv(changes: LoggedChange[], byKey: ReadonlyMap<string, Player>) {
  const rows = changes.map((change) => {
    const player = byKey.get(change.player);
    return [
      new Date(change.at),
      change.by,
      player && storeNameOf(player),
      player && roomNameOf(player),
      changeText(change),
      change.isUnsure ? 'No' : 'Yes',
    ];
  });
  return toCsv([['Time (UTC)', 'Pass', 'Store', 'Room', 'Change', 'Answered'], ...rows]);
}
