import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import { counted, formatNumber } from '../../domain/shared/text';
import { dotted } from '../kit/list/tiles';

export const NEW_IDS = { schedule: 'new', event: 'new-event' };

export const noteOn = ({ players, missing, isRunning, hasOthers }: SeenPlan): string =>
  dotted(
    counted(players.length, 'player'),
    missing.length ? `${formatNumber(missing.length)} more missing from your list` : '',
    hasOthers ? 'shared with other stores' : '',
    isRunning ? '' : 'Not running: its author’s Autopilot is off',
  );

/** The players of these keys that the list has. */
export function listedOf(keys: string[], players: Player[]): Player[] {
  const wanted = new Set(keys);
  return players.filter((player) => wanted.has(playerKey(player)));
}
