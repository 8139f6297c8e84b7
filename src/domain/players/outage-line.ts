import { groupBy } from '../shared/group-by';
import { counted } from '../shared/text';
import { playerState, type Player } from './player';

/** It speaks of stores only where each offline player is the one player of its location. */
export function outageLineOf(players: Player[]): { count: number; text: string } {
  const byLocation = groupBy(players, ({ locationId }) => locationId);
  const offline = players.filter((player) => playerState(player) === 'offline');
  const areStores = offline.every(
    ({ locationId }) => locationId && byLocation.get(locationId)?.length === 1,
  );
  const count = offline.length;
  return {
    count,
    text: count
      ? `${counted(count, areStores ? 'store' : 'player')} ${count === 1 ? 'is' : 'are'} offline`
      : 'No player is offline',
  };
}
