import { playerKey, type Player } from '../players/player';
import { isByPass, RANKS, rankOf, type Plan } from '../schedules/plan';
import { wallTimeIn } from '../schedules/wording';

/**
 * The plans that have any of these rooms: the schedules, the one that wins first, and then the
 * events that have yet to end by the store's clock, the next first.
 */
export function plansAt<Seen extends Plan>(
  players: Player[],
  plans: Seen[],
  zoneOf: (player: string) => string,
  nowMs: number,
): Seen[] {
  const keys = new Set(players.map(playerKey));
  const [first = ''] = keys;
  const now = wallTimeIn(zoneOf(first), nowMs);
  const here = plans.filter((plan) => plan.players.some((key) => keys.has(key)) && !isByPass(plan));
  const orderOf = (plan: Plan) =>
    plan.kind === 'event' ? `1 ${plan.start}` : `0 ${RANKS.indexOf(rankOf(plan))}`;
  return here
    .filter((plan) => plan.kind === 'schedule' || plan.end > now)
    .sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
}
