import type { HoursTable, StoresHours } from '../../../contract/autopilot/hours';
import { playerKey, type Player } from '../../players/player';

export type CurrentHours = Pick<StoresHours, 'timeZone' | 'week' | 'dates' | 'own'>;

const NOTHING_SET: CurrentHours = { timeZone: null, week: [], dates: [], own: {} };

/** What holds now for the store of these players. Stores with the same settings share one. */
export function currentHoursIn({ stores }: HoursTable): (players: Player[]) => CurrentHours {
  const rows = new Map(stores.flatMap((row) => row.players.map((player) => [player, row])));
  return (players) =>
    players.map((player) => rows.get(playerKey(player))).find(Boolean) ?? NOTHING_SET;
}
