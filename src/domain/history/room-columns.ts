import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { wallTimeIn } from '../schedules/wording';

// What History's files have in common.

export const ROOM_HEADINGS = ['Store', 'Store number', 'Room'];

export const roomCells = (player: Player | undefined): string[] =>
  player ? [storeNameOf(player), player.storeNumber, roomNameOf(player)] : ['', '', ''];

/** A moment as the store's clock showed it. */
export const wallCell = (iso: string, timeZone: string): string =>
  wallTimeIn(timeZone, Date.parse(iso)).replace('T', ' ');
