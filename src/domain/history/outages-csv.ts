import type { Outage } from '../../contract/autopilot/history';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { MINUTE_MS } from '../shared/time-units';
import { ROOM_HEADINGS, roomCells, wallCell } from './room-columns';

/** One that still lasts has no end and no length. */
export const outagesCsv = (outages: Outage[], player: Player, timeZone: string): string =>
  toCsv([
    [...ROOM_HEADINGS, 'From (UTC)', 'To (UTC)', 'Minutes', 'From (store time)', 'Time zone'],
    ...outages.map(({ from, to }) => [
      ...roomCells(player),
      new Date(from),
      to && new Date(to),
      to && Math.round((Date.parse(to) - Date.parse(from)) / MINUTE_MS),
      wallCell(from, timeZone),
      timeZone,
    ]),
  ]);
