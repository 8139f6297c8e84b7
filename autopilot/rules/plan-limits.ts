import { PLAN_LIMITS, type Plan } from '../../src/domain/schedules/plan';
import { hasEnded } from '../../src/domain/schedules/planner';
import { wallMinuteOf } from '../../src/domain/schedules/wall-time';
import { formatNumber } from '../../src/domain/shared/text';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';

/** No wall clock is further behind UTC than this. */
const FURTHEST_BEHIND_MS = 12 * HOUR_MS;

/** Why a plan cannot be added to its author's others. `zones` are those of its stores. */
export function limitProblem(
  plan: Plan,
  authorsPlans: Plan[],
  zones: string[],
  nowMs: number,
): { field: string; message: string } | null {
  if (plan.kind === 'event' && zones.every((zone) => hasEnded(plan, zone, nowMs)))
    return { field: 'end', message: 'end has passed already, in every one of these stores.' };

  const isComing = (other: Plan) =>
    other.kind === 'schedule' || wallMinuteOf(other.end) * MINUTE_MS > nowMs - FURTHEST_BEHIND_MS;
  const others = authorsPlans.filter((other) => other.id !== plan.id && isComing(other));
  const limit = PLAN_LIMITS[`${plan.kind}s`];
  if (others.filter(({ kind }) => kind === plan.kind).length >= limit)
    return {
      field: 'name',
      message: `A user can have at most ${limit} ${plan.kind === 'event' ? 'coming events' : 'schedules'}.`,
    };
  if (new Set([plan, ...others].flatMap(({ players }) => players)).size > PLAN_LIMITS.players)
    return {
      field: 'players',
      message: `A user can plan for at most ${formatNumber(PLAN_LIMITS.players)} players.`,
    };
  return null;
}
