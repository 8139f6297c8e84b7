import { volumeWithin } from '../../src/domain/playback/volume-range';
import { unproved } from './follow-report';
import { isOutside, runBehind } from './outside-range';
import { unseenOf, withUnseen } from './retarget';
import {
  isHeldByRange,
  isOpen,
  nextSeq,
  targetInForce,
  withReturn,
  withTarget,
  type SettingState,
  type Target,
} from './setting-state';
import { checkinMsOf, isNear, valueShown, type Situation } from './situation';
import { isAfterLastTry, TELLING_AFTER_MS } from './verdict';

/** A return that shows is no news to the other rules, which might take it for a restart. */
export function withArrival(state: SettingState, back: Target | undefined, situation: Situation) {
  const { report, range } = situation;
  const shown = valueShown(state, situation);
  if (back?.sentAtMs === undefined || !report || shown === undefined) return state;
  if (!isNear(shown, back.value, report.steps) || (range && isOutside(range, shown, report.steps)))
    return state;
  const arrived = {
    ...state,
    seen: shown,
    heardS: report.player.lastCheckin ?? 0,
    // An attempt does not cost a room the way back that its range owes it.
    attempt: isHeldByRange(state) ? shown : undefined,
  };
  return isOpen(state.target) ? withTarget(arrived, { before: shown }) : arrived;
}

/** A way back leads into the range, and a change through the portal holds no try up for long. */
function withRangeFirst(state: SettingState, situation: Situation): SettingState {
  const { range, report } = situation;
  if (!report) return state;
  const { logged, baseline } = state;
  const target = targetInForce(state);
  const isOverruled =
    range &&
    logged &&
    isOutside(range, valueShown(state, situation), report.steps) &&
    (isOutside(range, logged.value, report.steps) ||
      checkinMsOf(report.player) >= logged.atMs + TELLING_AFTER_MS);
  const next = isOverruled ? { ...state, logged: undefined } : state;
  // From the baseline each time, since the range may end before the way back does.
  return target?.isPutBack && typeof target.value === 'number'
    ? withTarget(next, { value: volumeWithin(range, baseline ?? target.value, report.steps) })
    : next;
}

/** How a return ends, if it does. `isOvertaken`: a block or a way back is to be sent anyway. */
function outcomeOf(
  state: SettingState,
  back: Target,
  situation: Situation,
  isOvertaken: boolean,
): Partial<Target> | undefined {
  const { range, report } = situation;
  const { seen } = state;
  const isStillOut = !report || (range && isOutside(range, seen, report.steps));
  const hasArrived = report && seen !== back.before && isNear(seen ?? 0, back.value, report.steps);
  if (!isStillOut && hasArrived && back.tries) return { status: 'confirmed', reason: undefined };
  if (!range || isOvertaken || (!isStillOut && seen === back.before))
    return { status: 'needless', reason: 'plan-moved-on' };
  // A volume may end the mute of a player that mutes by going to zero.
  if (!isStillOut || report?.player.volume === 0)
    return { status: 'needless', reason: 'changed-since' };
  return undefined;
}

/** A return that the room has yet to show is due again, once a check-in has followed its last try. */
function stillOut(state: SettingState, back: Target, situation: Situation): Target {
  const { report } = situation;
  if (!report || !isAfterLastTry(back, report)) return back;
  if (valueShown(state, situation) === undefined)
    return unproved({ ...state, target: back }, back, report).target ?? back;
  const reason = back.status === 'sent' ? 'not-shown' : back.reason;
  return { ...back, status: 'due', reason, accepted: undefined };
}

/**
 * The range rule. The other rules have decided `decided` as if there were no range, and `back` is the
 * return that was under way. One return lasts for as long as the room stays outside.
 */
export function intoRange(
  decided: SettingState,
  back: Target | undefined,
  situation: Situation,
): { state: SettingState; endedReturn?: Target } {
  const { range, report, nowMs, isStandIn } = situation;
  const state = withRangeFirst(decided, situation);
  const isOvertaken = isOpen(targetInForce(state)) && !isStandIn;
  const last = back && {
    ...back,
    ...(outcomeOf(state, back, situation, isOvertaken) ?? stillOut(state, back, situation)),
  };
  if (last && !isOpen(last)) {
    if (last.reason !== 'plan-moved-on' || !isOvertaken) return { state, endedReturn: last };
    // It may yet arrive in place of what follows, and the room has been wrong since it began.
    const next = withTarget(state, { lackingSinceMs: last.lackingSinceMs });
    return { state: withUnseen(next, unseenOf(last, nowMs)), endedReturn: last };
  }

  const shown = valueShown(state, situation);
  if (
    isOvertaken ||
    !range ||
    !report ||
    shown !== state.seen ||
    !isOutside(range, shown, report.steps)
  )
    return { state: withReturn(state, last) };
  const { name, planId } = runBehind(range, shown);
  return {
    state: withReturn(state, {
      ...(last ?? { seq: nextSeq(state), status: 'due', tries: 0, dueAtMs: nowMs }),
      name,
      planId,
      value: volumeWithin(range, shown, report.steps),
      before: shown,
      isPutBack: false,
      isIntoRange: true,
    }),
  };
}
