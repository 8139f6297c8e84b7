import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import type { CommandKind } from '../../src/domain/playback/command';
import { NO_LIST } from '../../src/domain/playback/mix';
import { DEFAULT_STEPS, nearestStep } from '../../src/domain/playback/volume';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { causeText, type Cause } from './causes';
import { isOpen, type SettingState } from './setting-state';
import { mixIdFor } from './tries';

const OFF_PLAN_AFTER_MS = 10 * MINUTE_MS;

function isWorse(value: Value | undefined, wanted: Value): boolean {
  if (typeof value === 'number' && typeof wanted === 'number')
    return !value || nearestStep(DEFAULT_STEPS, value) > nearestStep(DEFAULT_STEPS, wanted);
  return typeof wanted === 'boolean' ? value === !wanted : value === NO_LIST;
}

/** By what it last showed, or by what it was sent and may have obeyed. */
export const isMutedOrLoud = ({ target, seen, unseen = [] }: SettingState): boolean =>
  !!target &&
  [seen, ...unseen.map(({ value, sentAtMs }) => (sentAtMs ? value : undefined))].some((value) =>
    isWorse(value, target.value),
  );

/** When the room is off plan, unless it gets its target first. */
export function offPlanAtMs(state: SettingState): number | undefined {
  const { target, seen, mix, logged, isOffline } = state;
  if (!isOpen(target) || target.lackingSinceMs === undefined) return undefined;
  if (isOffline && !isMutedOrLoud(state)) return undefined;
  const atMs = Math.max(target.lackingSinceMs, logged?.atMs ?? 0) + OFF_PLAN_AFTER_MS;
  const isPlaying = typeof seen === 'string' && isSameValue(seen, target.value);
  const endsByItself = target.isPutBack && !target.tries && (mix?.endsAtMs ?? Infinity) <= atMs;
  return isPlaying || endsByItself ? undefined : atMs;
}

/** Nothing for a setting that has its target. `problem` is that of the link which holds it. */
export function offPlanRoomOf(
  { player, kind, state }: { player: string; kind: CommandKind; state: SettingState },
  problem: Cause | undefined,
): OffPlanRoom[] {
  const { target, room, seen } = state;
  if (!isOpen(target)) return [];
  // A link's problem may be another player's.
  const reason = problem === 'link-stopped' ? problem : (target.reason ?? problem);
  return [
    {
      player,
      title: room?.title ?? `Player ${player}`,
      timeZone: room?.timeZone ?? 'UTC',
      kind,
      wanted: target.value,
      mixId: mixIdFor(state, target) ?? null,
      now: seen === undefined || isSameValue(seen, target.value) ? null : seen,
      name: target.name,
      isPutBack: target.isPutBack,
      ...(target.isIntoRange && { isIntoRange: true }),
      dueAt: isoOf(target.dueAtMs),
      until: target.untilMs === undefined ? null : isoOf(target.untilMs),
      isMutedOrLoud: isMutedOrLoud(state),
      reason: reason ? causeText(reason) : null,
    },
  ];
}
