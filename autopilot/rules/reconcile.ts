import { isSteerable } from '../../src/domain/players/player';
import { followReport } from './follow-report';
import { intoRange, withArrival } from './into-range';
import { isMutedOrLoud, offPlanAtMs } from './off-plan';
import { wantedByRange } from './range-hold';
import { retarget, withUnseen } from './retarget';
import {
  isHeld,
  isOpen,
  returnOf,
  withoutReturn,
  withTarget,
  type SettingState,
  type Target,
} from './setting-state';
import { isMuting, type Situation } from './situation';
import { nextTry, type NextTry } from './tries';

export interface Outcome extends NextTry {
  /** The target that a boundary has taken the place of, as it ended. */
  ended?: Target;
  /** The return into range that is over, as it ended. */
  endedReturn?: Target;
}

/** After the machine's clock has been put back, nothing may wait for the time that it had shown. */
function notAfter(state: SettingState, nowMs: number): SettingState {
  const { target, aside, logged, unseen } = state;
  const capped = (ms: number | undefined) => ms && Math.min(ms, nowMs);
  const cappedTarget = (one: Target | undefined) =>
    one && {
      ...one,
      triedAtMs: capped(one.triedAtMs),
      sentAtMs: capped(one.sentAtMs),
      lackingSinceMs: capped(one.lackingSinceMs),
    };
  return {
    ...state,
    target: cappedTarget(target),
    aside: cappedTarget(aside),
    logged: logged && { ...logged, atMs: Math.min(logged.atMs, nowMs) },
    unseen: unseen?.map((earlier) => ({ ...earlier, sentAtMs: capped(earlier.sentAtMs) })),
  };
}

/** What was sent to a player that was away may have been queued for it, and arrive only now. */
function withLateArrivals(state: SettingState, { report, nowMs }: Situation): SettingState {
  if (!state.isAway || !report || report.isLate) return state;
  const unseen = state.unseen?.map((one) => ({ ...one, sentAtMs: one.sentAtMs && nowMs }));
  return { ...state, unseen };
}

/** A player that comes back gets its tries afresh, and 10 minutes to show them. */
function withPresence(state: SettingState, { report, isMissing }: Situation): SettingState {
  if (!report && !isMissing) return state;
  const isOffline = !report || !isSteerable(report.player);
  const isAway = isOffline || report.isLate;
  const afresh = isOpen(state.target) && {
    ...(state.isAway && !isAway && { streak: undefined, accepted: undefined }),
    ...(state.isOffline && !isOffline && !isMutedOrLoud(state) && { lackingSinceMs: undefined }),
  };
  return {
    ...withTarget(state, afresh || {}),
    isAway: isAway || undefined,
    isOffline: isOffline || undefined,
    hadGap: state.hadGap || (report && isAway) || undefined,
  };
}

/** Keeps only what the next block needs. */
function resting(state: SettingState): SettingState {
  const { room, target, returnSeq, baseline, seen, heardS, attempt, lastRange, mixIds } = state;
  return {
    room,
    cause: null,
    target,
    returnSeq,
    baseline,
    mixIds,
    ...(typeof seen === 'number' && { seen, heardS, attempt, lastRange }),
  };
}

/** The 10 minutes do not run while a first try only waits its turn under a rate limit. */
function withLack({ state, command, needsMixes }: NextTry, nowMs: number): SettingState {
  const isWaiting = isOpen(state.target) && !command && !needsMixes;
  const lacking = isWaiting
    ? withTarget(state, { lackingSinceMs: state.target?.lackingSinceMs ?? nowMs })
    : state;
  return nowMs >= (offPlanAtMs(lacking) ?? Infinity)
    ? withTarget(lacking, { wasOffPlan: true })
    : lacking;
}

/** Compares what one setting should be with what it is. Gives its new state, and at most one command. */
export function reconcile(stored: SettingState, situation: Situation): Outcome {
  const { nowMs, passed = [], mute, isAdopting, isStandIn } = situation;
  const current = withLateArrivals(notAfter(stored, nowMs), situation);
  const back = returnOf(current);
  const known = {
    ...withUnseen(withArrival(withoutReturn(current), back, situation), passed),
    ...(isMuting(mute) && { mutedBy: mute?.target?.name }),
  };

  const followed = followReport(known, situation);
  const wanted = situation.wanted ?? wantedByRange(followed, situation);
  const { state: aimed, ended } = retarget(followed, { ...situation, wanted });
  // The same report may show that a new target is in place.
  const compared = aimed.target?.seq === known.target?.seq ? aimed : followReport(aimed, situation);
  const owned = withTarget(
    compared,
    isAdopting && isOpen(compared.target) ? { isAdopted: true } : {},
  );
  const { state, endedReturn } = intoRange(owned, back, situation);
  if (!isHeld(state)) return { state: resting(state), ended, endedReturn };
  if (isStandIn && !returnOf(state)) return { state, ended, endedReturn };

  const next = nextTry(withPresence(state, situation), situation);
  return { ...next, state: withLack(next, nowMs), ended, endedReturn };
}
