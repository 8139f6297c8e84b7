import { DAILY } from '../../src/domain/playback/mix';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { isAttempt } from './outside-range';
import { baselineAfterHand, SHORTEST_REPLAY_MS, unseenOf, wayBack, withUnseen } from './retarget';
import {
  isOpen,
  isToBePutBack,
  targetInForce,
  withTarget,
  type SettingState,
  type Target,
} from './setting-state';
import {
  checkinMsOf,
  isMuting,
  isNear,
  isNewer,
  valueShown,
  type Reading,
  type Report,
  type Situation,
} from './situation';
import { isAfterLastTry, verdictOn, type Verdict } from './verdict';

const MOST_UNPROVED_TRIES = 3;
/** A command that has not shown this long after the last try never will. */
const LATEST_ARRIVAL_MS = 10 * MINUTE_MS;

const withSeen = (state: SettingState, reading: Reading): SettingState => ({
  ...state,
  hadGap: undefined,
  ...(!isSameValue(reading.value, state.seen) && {
    seen: reading.value,
    heardS: reading.report.player.lastCheckin ?? 0,
    attempt: isAttempt(state, reading) ? reading.value : undefined,
  }),
});

const earlierShown = ({ unseen }: SettingState, { value, report }: Reading) =>
  unseen?.find((earlier) => isNear(value, earlier.value, report.steps));

const unseenBut = (state: SettingState, reading: Reading) =>
  state.unseen?.filter((earlier) => earlier !== earlierShown(state, reading));

/** A one-time change has no way back, also where a block has sent the same value. */
function whenKept(state: SettingState, target: Target, value: Value): SettingState {
  if (!target.keeps) return state;
  return {
    ...state,
    isOwed: undefined,
    baseline: (typeof value === 'number' && value) || state.baseline,
    unseen: state.unseen?.filter((earlier) => !isSameValue(earlier.value, target.value)),
  };
}

export function unproved(state: SettingState, target: Target, report: Report): SettingState {
  if (!isOpen(target) || !isAfterLastTry(target, report)) return state;
  if ((target.accepted ?? 0) < MOST_UNPROVED_TRIES) return withTarget(state, { status: 'due' });
  const stopped = withTarget(state, { status: 'unconfirmed', reason: undefined });
  return whenKept(stopped, target, target.value);
}

function reached(state: SettingState, target: Target, reading: Reading): SettingState {
  const { value, report } = reading;
  if (target.reached && !target.isByHand) return withSeen(state, reading);
  const outcome: Partial<Target> = !target.tries
    ? { status: 'needless', reason: 'already-set' }
    : {
        status: target.isForced && isSameValue(value, target.before) ? 'accepted' : 'confirmed',
        reason: undefined,
      };
  const done = withTarget(withSeen(state, reading), {
    ...outcome,
    reached: { value, atS: report.player.reportedAtS },
    isByHand: undefined,
    lackingSinceMs: undefined,
  });
  const isOwed = isToBePutBack(target) || undefined;
  // A command that arrives late may have taken the place of a person's volume.
  return whenKept({ ...done, isOwed, baseline: baselineAfterHand(state) }, target, value);
}

/** The tries start afresh, unless they are going on. */
export const reopened = (state: SettingState, before: Value | undefined): SettingState =>
  withTarget(state, {
    ...(!isOpen(state.target) && {
      streak: undefined,
      sentAtMs: undefined,
      reason: undefined,
      lackingSinceMs: undefined,
    }),
    status: 'due',
    before,
    reached: undefined,
    isByHand: undefined,
    accepted: undefined,
  });

function sendAgain(state: SettingState, target: Target, reading: Reading): SettingState {
  const { value, report } = reading;
  const earlier = earlierShown(state, reading);
  // The first report since a block began unwatched shows what the room had before it.
  const isOwnVolume =
    target.before === undefined && !earlier && !state.isOwed && !report.player.muted;
  // A report that is no newer than a command has not shown it, even if the values agree.
  const isTooOld =
    isSameValue(value, state.seen) && checkinMsOf(report.player) < (earlier?.sentAtMs ?? 0);
  const next = reopened(withSeen(state, reading), value);
  return {
    ...withTarget(next, target.status === 'sent' ? { reason: 'not-shown' } : {}),
    baseline:
      (isOwnVolume && typeof value === 'number' && value !== next.attempt && value) ||
      baselineAfterHand(state),
    isOwed: state.isOwed || (!!earlier && value !== false) || undefined,
    unseen: isTooOld ? state.unseen : unseenBut(state, reading),
  };
}

/** What a restart has left is put right at the block's end, even if the block itself never gets through. */
const restarted = (state: SettingState, target: Target, reading: Reading): SettingState =>
  sendAgain({ ...state, isOwed: state.isOwed || isToBePutBack(target) }, target, reading);

function expired(state: SettingState, target: Target, reading: Reading): SettingState {
  const leftMs = (target.untilMs ?? 0) - reading.nowMs;
  return target.keeps || leftMs < SHORTEST_REPLAY_MS
    ? withSeen(state, reading)
    : sendAgain(state, target, reading);
}

function byHand(state: SettingState, target: Target, reading: Reading): SettingState {
  const { value, kind, report } = reading;
  const outcome: Partial<Target> = target.isPutBack
    ? { status: 'needless', reason: 'changed-since' }
    : { status: 'missed', reason: 'set-meanwhile' };
  // A mix that shows only after its block's end may have been chosen after it too.
  const isAfterEnd = kind === 'mix' && checkinMsOf(report.player) > (target.untilMs ?? 0);
  const taken = withTarget(withSeen(state, reading), {
    ...(!target.reached && outcome),
    isByHand: true,
  });
  // A way back that is still on its way must not take the person's value away.
  const late = target.isPutBack ? unseenOf(target, reading.nowMs) : [];
  return {
    ...taken,
    unseen: withUnseen({ ...state, unseen: unseenBut(state, reading) }, late).unseen,
    ...(state.logged && isNear(value, state.logged.value, report.steps) && { logged: undefined }),
    ...((target.isPutBack || isAfterEnd) && { isOwed: undefined }),
    ...(target.isPutBack && { baseline: baselineAfterHand(taken) }),
  };
}

type Action = (state: SettingState, target: Target, reading: Reading) => SettingState;

const ACTIONS: Record<Verdict, Action> = {
  unproved: (state, target, reading) =>
    unproved(
      withTarget(withSeen(state, reading), { before: reading.value }),
      target,
      reading.report,
    ),
  'nothing-new': (state, _, { value }) =>
    isSameValue(value, state.seen) ? { ...state, hadGap: undefined } : state,
  reached,
  lost: sendAgain,
  expired,
  restarted,
  'by-hand': byHand,
};

/** With no target, only what Autopilot itself may have left behind is acted on. */
function atRest(state: SettingState, reading: Reading): SettingState {
  const { value, kind, report, nowMs, wanted } = reading;
  const isSilenced = value === 0 && state.mutedBy !== undefined && state.baseline !== undefined;
  if (!isSilenced && !isSameValue(value, state.seen) && !isNewer(state, report.player))
    return state;
  const isAsItShouldBe = [false, DAILY.name, state.baseline].includes(value);
  const left = isSilenced
    ? { name: state.mutedBy ?? '', endedAtMs: nowMs }
    : !isAsItShouldBe && earlierShown(state, reading);
  if (left) {
    const owing = { ...withSeen(state, reading), isOwed: true, unseen: unseenBut(state, reading) };
    return wanted ? owing : wayBack(owing, left, reading);
  }
  if (kind !== 'volume' || typeof value !== 'number') return state;
  const next = withSeen(state, reading);
  const isBaseline =
    value > 0 && value !== next.attempt && (!report.player.muted || state.baseline === undefined);
  return { ...next, baseline: isBaseline ? value : state.baseline };
}

/** Lets go of what a readable report has shown not to have happened. */
function withoutDoubts(state: SettingState, { report, mute, value }: Reading): SettingState {
  const checkinMs = checkinMsOf(report.player);
  // A player that has shown a later command is not holding the earlier ones back.
  const lastSentMs = (state.target?.status !== 'confirmed' && state.target?.sentAtMs) || 0;
  const unseen = isOpen(state.target)
    ? state.unseen
    : state.unseen?.filter(
        ({ sentAtMs }) =>
          sentAtMs !== undefined && checkinMs < Math.max(sentAtMs, lastSentMs) + LATEST_ARRIVAL_MS,
      );
  const mayYetMute = isMuting(mute) || (!!mute?.unseen && mute.target?.status !== 'unconfirmed');
  const isChecked = !mayYetMute && isSameValue(value, state.seen);
  return {
    ...state,
    unseen: unseen?.length ? unseen : undefined,
    mutedBy: isChecked ? undefined : state.mutedBy,
  };
}

/** Takes in what a report says of one setting. */
export function followReport(state: SettingState, situation: Situation): SettingState {
  const { report, range, isWrongType } = situation;
  if (isWrongType) return { ...state, unseen: undefined };
  if (!report) return state;
  const [target, value] = [targetInForce(state), valueShown(state, situation)];
  if (value === undefined)
    return target
      ? unproved(state, target, report)
      : { ...state, baseline: state.baseline ?? (report.lastVolume || undefined) };
  const reading = { ...situation, report, value };
  const followed = withoutDoubts(
    target
      ? ACTIONS[verdictOn(state, target, reading)](state, target, reading)
      : atRest(state, reading),
    reading,
  );
  return { ...followed, lastRange: range ? { min: range.min, max: range.max } : undefined };
}
