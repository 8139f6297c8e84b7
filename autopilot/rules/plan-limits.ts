import { PLAN_LIMITS, type Plan } from '../../src/domain/schedules/plan';
import { hasEnded } from '../../src/domain/schedules/planner';
import { wallText } from '../../src/domain/schedules/wall-time';
import { formatNumber } from '../../src/domain/shared/text';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';

/** No wall clock is further behind UTC than this. */
const FURTHEST_BEHIND_MS = 12 * HOUR_MS;

/** The times on the wall that may be yet to come, somewhere. */
export const comingAfter = (nowMs: number): [string, string] => [
  wallText(Math.floor((nowMs - FURTHEST_BEHIND_MS) / MINUTE_MS) + 1),
  '9999-12-31T23:59',
];

/** What an author would have with a plan, of the plans that are yet to end. */
interface Counts {
  /** Of its kind. */
  plans: number;
  players: number;
}

/** Why a plan cannot be added to its author's others. `zones` are those of its stores. */
export function limitProblem(
  plan: Plan,
  counts: Counts,
  zones: string[],
  nowMs: number,
): { field: string; message: string } | null {
  if (plan.kind === 'event' && zones.every((zone) => hasEnded(plan, zone, nowMs)))
    return { field: 'end', message: 'That time has passed.' };

  const limit = PLAN_LIMITS[`${plan.kind}s`];
  if (counts.plans > limit)
    return {
      field: 'name',
      message: `You can have at most ${limit} ${plan.kind === 'event' ? 'coming events' : 'schedules'}.`,
    };
  if (counts.players > PLAN_LIMITS.players)
    return {
      field: 'players',
      message: `You can plan for at most ${formatNumber(PLAN_LIMITS.players)} players.`,
    };
  return null;
}
