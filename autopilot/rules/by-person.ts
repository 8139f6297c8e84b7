import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import { reopened } from './follow-report';
import { unseenOf, withUnseen } from './retarget';
import {
  givenUp,
  isOpen,
  returnOf,
  targetInForce,
  withoutReturn,
  withReturn,
  withTarget,
  type SettingState,
} from './setting-state';

/** A change to what the plan wants anyway takes nothing over. */
export const withLoggedChange = (
  state: SettingState,
  change: NonNullable<SettingState['logged']>,
  wanted: Value,
): SettingState => ({ ...state, logged: isSameValue(change.value, wanted) ? undefined : change });

/** A change through the portal pauses the tries, and stands once a report shows it. */
export function afterLoggedChange(state: SettingState, value: Value, atMs: number): SettingState {
  const target = targetInForce(state);
  // What Autopilot may have left behind can no longer be told from this change.
  if (!target) return { ...state, unseen: undefined };
  return withLoggedChange(state, { value, atMs }, target.value);
}

/**
 * No report follows for a link that has stopped, so the change itself ends its way back. It may have
 * been lost, though, so a link that finds the plan's value still there takes that up again, once
 * the change has had its time to show.
 */
export function afterUnwatchedChange(
  state: SettingState,
  value: Value,
  atMs: number,
): SettingState {
  const { target, seen, isOwed, unseen = [] } = state;
  const ended = withTarget(
    givenUp(state),
    isOpen(target) ? { status: 'needless', reason: 'changed-since' } : {},
  );
  const left =
    isOwed && seen !== undefined
      ? [{ name: target?.name ?? '', value: seen, endedAtMs: atMs }]
      : [];
  const others = [...unseen, ...left].filter((one) => !isSameValue(one.value, value));
  return others.length ? { ...withUnseen(ended, others), logged: { value, atMs } } : ended;
}

/** Ends a change by hand, also one that no report has shown yet. */
export function backToSchedule(state: SettingState): SettingState {
  const back = returnOf(state);
  if (back) return withReturn(backToSchedule(withoutReturn(state)), back);
  const { cause, target, logged } = state;
  if (cause === null || !target || target.keeps) return state;
  const onItsWay = logged
    ? [{ name: target.name, value: logged.value, sentAtMs: logged.atMs, endedAtMs: logged.atMs }]
    : [];
  // The tries start afresh, but the player may have obeyed the earlier ones without saying so.
  const unproved = target.status === 'unconfirmed' ? unseenOf(target, target.sentAtMs ?? 0) : [];
  const open = withTarget(reopened(withUnseen(state, [...unproved, ...onItsWay]), undefined), {
    isForced: !!logged || undefined,
    streak: undefined,
  });
  return { ...open, logged: undefined, heardS: undefined };
}
