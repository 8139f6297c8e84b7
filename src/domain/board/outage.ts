import { playerState, type Player } from '../players/player';

const HOUR_S = 3600;

/** From the shortest to the longest. */
export const OUTAGE_LABELS = {
  hour: 'Under an hour',
  day: '1 to 24 hours',
  week: '1 to 7 days',
  longer: 'Over a week',
  never: 'Never seen',
};

export type OutageAge = keyof typeof OUTAGE_LABELS;

/** As of the player's report, like its state. Null unless that state is offline. */
export function outageAgeOf(player: Player): OutageAge | null {
  if (playerState(player) !== 'offline') return null;
  if (player.lastCheckin === null) return 'never';
  const hours = (player.reportedAtS - player.lastCheckin) / HOUR_S;
  return hours < 1 ? 'hour' : hours < 24 ? 'day' : hours < 7 * 24 ? 'week' : 'longer';
}
