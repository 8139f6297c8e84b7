import { toCsv } from '../board/csv';
import { playerState, STATE_LABELS } from '../players/player';
import type { LocationOverview } from './overview';

/** A row for each player, and one for each room or store that has none. `noPlayer` is such a room's state. */
export const locationsCsv = (stores: LocationOverview[], noPlayer: string): string =>
  toCsv([
    ['Store', 'Store number', 'Room', 'Player', 'State'],
    ...stores.flatMap(({ name, storeNumber, zones }) => {
      const rooms = zones.flatMap(({ name: room, players }) =>
        players.length
          ? players.map((player) => [room, player.title, STATE_LABELS[playerState(player)]])
          : [[room, '', noPlayer]],
      );
      return (rooms.length ? rooms : [['', '', '']]).map((cells) => [name, storeNumber, ...cells]);
    }),
  ]);
