// Why a room plays what it does. All of it is read from the runs that steer the room.
import type { NamedPlan, PlayerStatus } from '../../src/contract/autopilot/players';
import type { CommandKind } from '../../src/domain/playback/command';
import { usesHours } from '../../src/domain/schedules/hours-checks';
import type { Occurrence, RoomFacts } from '../../src/domain/schedules/occurrences';
import { RANKS, valueIn, type Plan } from '../../src/domain/schedules/plan';
import { rangeAt, type Wanted } from '../../src/domain/schedules/planner';
import { winningSchedule } from '../../src/domain/schedules/room-runs';
import { openingsOn } from '../../src/domain/schedules/store-hours';
import { wallMsAt } from '../../src/domain/schedules/time-zone';
import { DAY_MINUTES } from '../../src/domain/schedules/wall-time';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { AHEAD_MS } from './agenda';

export interface Present {
  nowMs: number;
  named: (planId: string) => NamedPlan;
}

export function rangeIn(runs: Occurrence[], { nowMs, named }: Present): PlayerStatus['range'] {
  const held = rangeAt(runs, nowMs);
  return held && { ...held, minBy: named(held.minBy.planId), maxBy: named(held.maxBy.planId) };
}

/** The plan behind one setting, and the others that would set it now. */
export function settingReasons(
  runs: Occurrence[],
  kind: CommandKind,
  { planId, untilMs }: Wanted,
  { nowMs, named }: Present,
) {
  const plan = named(planId);
  const others = runs.filter(
    (run) =>
      run.planId !== planId &&
      run.fromMs <= nowMs &&
      nowMs < run.toMs &&
      valueIn(run.sound, kind) !== undefined,
  );
  // Blocks are worked out only so far ahead, but an event's end is known however far off it is.
  const endsWithEvent =
    plan.kind === 'event' && runs.some((run) => run.planId === planId && run.toMs === untilMs);
  return {
    plan,
    beats: [...new Set(others.map((run) => run.planId))].map(named),
    isOpenEnded: untilMs >= nowMs + AHEAD_MS && !endsWithEvent,
  };
}

function storeStateAt({ timeZone, hours }: RoomFacts, nowMs: number): PlayerStatus['store'] {
  const minute = wallMsAt(nowMs, timeZone) / MINUTE_MS;
  const day = Math.floor(minute / DAY_MINUTES);
  const today = openingsOn(hours, day);
  const spans = [...(openingsOn(hours, day - 1) ?? []), ...(today ?? [])];
  if (spans.some(([from, to]) => from <= minute && minute < to)) return 'open';
  return today ? 'closed' : 'no-hours';
}

/** `plans` are those that cover the room, oldest first. */
export function scheduleReasons(
  plans: Plan[],
  facts: RoomFacts,
  { nowMs, named }: Present,
): Pick<PlayerStatus, 'schedule' | 'store'> {
  const winner = winningSchedule(plans);
  if (!winner) return { schedule: null, store: null };
  const beats = plans
    .filter((plan) => plan.kind === 'schedule' && plan !== winner)
    .map(({ id }) => named(id))
    .sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  return {
    schedule: { plan: named(winner.id), beats },
    store: usesHours(winner) ? storeStateAt(facts, nowMs) : null,
  };
}
