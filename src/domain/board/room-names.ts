import { playerKey } from '../players/player';
import { roomIn } from '../players/room-name';
import { counted } from '../shared/text';
import type { BulkItem } from './bulk-run';

const MOST_ROOMS_NAMED = 3;
const MOST_TITLES_NAMED = 2;

/** A scene has two items for a room. */
export const onePerRoom = (items: BulkItem[]): BulkItem[] => [
  ...new Map(items.map((item) => [playerKey(item.player), item])).values(),
];

/** A scene is for one store, so its rooms need no store's name. */
export const roomNameIn = ({ player, setting }: BulkItem): string =>
  setting ? roomIn(player.title) : player.title;

/** "Bar and Patio", or "12 rooms". */
export function roomsIn(items: BulkItem[]): string {
  const rooms = onePerRoom(items);
  if (rooms.length > (rooms[0]?.setting ? MOST_ROOMS_NAMED : MOST_TITLES_NAMED))
    return counted(rooms.length, 'room');
  const names = rooms.map(roomNameIn);
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

/** The words that go with `roomsIn`. */
export const wordsFor = (items: BulkItem[]) =>
  onePerRoom(items).length === 1 ? { was: 'was', its: 'its' } : { was: 'were', its: 'their' };
