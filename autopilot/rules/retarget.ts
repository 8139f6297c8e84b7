import { volumeWithin } from '../../src/domain/playback/volume-range';
import { DAILY } from '../../src/domain/playback/mix';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import type { Wanted } from '../../src/domain/schedules/planner';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import {
  isHeldByRange,
  isOpen,
  nextSeq,
  targetInForce,
  withTarget,
  type SettingState,
  type Target,
  type Unseen,
} from './setting-state';
import { isNewer, valueShown, type Situation } from './situation';

/** Less than this of a block is not worth starting its mix again for. */
export const SHORTEST_REPLAY_MS = MINUTE_MS;

/** A volume that a person has set takes the baseline's place. Silence does not, nor does an attempt. */
export const baselineAfterHand = ({ target, seen, attempt, baseline }: SettingState) =>
  (target?.isByHand && typeof seen === 'number' && seen !== attempt && seen) || baseline;

export const unseenOf = (
  { name, value, sentAtMs, reached, keeps }: Target,
  endedAtMs: number,
): Unseen[] =>
  sentAtMs === undefined || reached || keeps ? [] : [{ name, value, sentAtMs, endedAtMs }];

/** A value is there once, and is not forgotten to have been sent. */
export function withUnseen(state: SettingState, more: Unseen[]): SettingState {
  let unseen = state.unseen ?? [];
  for (const one of more) {
    const same = unseen.find(({ value }) => isSameValue(value, one.value));
    const sentAtMs = one.sentAtMs ?? same?.sentAtMs;
    unseen = [...unseen.filter((other) => other !== same), { ...one, sentAtMs }];
  }
  return more.length ? { ...state, unseen } : state;
}

/** What was sent and never shown may still arrive, and some players obey without saying so. */
const mayBeOther = ({ unseen = [] }: SettingState, value: Value) =>
  unseen.some((earlier) => earlier.sentAtMs !== undefined && !isSameValue(earlier.value, value));

function aimedAt(
  state: SettingState,
  target: Omit<Target, 'seq' | 'status' | 'tries'>,
): SettingState {
  const seq = nextSeq(state);
  const isForced = target.isForced || mayBeOther(state, target.value) || undefined;
  return { ...state, target: { seq, status: 'due', tries: 0, ...target, isForced } };
}

/** Unmuted, the daily mix, or the baseline volume as far as the range allows. */
export function wayBack(
  state: SettingState,
  { name, endedAtMs }: Pick<Unseen, 'name' | 'endedAtMs'>,
  { kind, report, range, isMissing, isAdopting }: Situation,
): SettingState {
  const { baseline } = state;
  const volume = baseline && report ? volumeWithin(range, baseline, report.steps) : baseline;
  const value = { mute: false, mix: DAILY.name, volume }[kind];
  const next = aimedAt(state, {
    // The store may have been sold, and its buyer reads this line.
    name: isMissing || isAdopting ? '' : name,
    value: value ?? state.seen ?? state.target?.value ?? 0,
    isPutBack: true,
    dueAtMs: endedAtMs,
    before: state.seen,
  });
  const ended = (outcome: Partial<Target>) => ({ ...withTarget(next, outcome), isOwed: undefined });
  if (value === undefined) return ended({ status: 'missed', reason: 'no-way-back' });
  return isSameValue(state.seen, value) && !next.target?.isForced
    ? ended({ status: 'needless', reason: 'already-set' })
    : next;
}

function blockStart(state: SettingState, wanted: Wanted, situation: Situation, last?: Target) {
  const { planId, name, value, keeps, fromMs, untilMs } = wanted;
  const { report, nowMs } = situation;
  const shown = report && isNewer(state, report.player) ? valueShown(state, situation) : undefined;
  const seen = shown ?? state.seen;
  const isTouching = !!last?.reached && !last.isByHand && isSameValue(last.value, value);
  const isOwnMix = typeof value === 'string' && !isSameValue(value, DAILY.name);
  const isEnding = !keeps && untilMs - nowMs < SHORTEST_REPLAY_MS;
  return aimedAt(
    { ...state, seen },
    {
      planId,
      name,
      value,
      keeps,
      untilMs,
      isPutBack: false,
      dueAtMs: Math.max(fromMs, Math.min(last?.untilMs ?? 0, nowMs)),
      // With no report, what the room had before is not known yet.
      before: report && seen,
      // A mix that somebody else started may be about to end, or may loop for ever.
      isForced: isOwnMix && !isTouching && !isEnding,
      lackingSinceMs: isOpen(last) ? last.lackingSinceMs : undefined,
    },
  );
}

/** Closes the target in force, and remembers what of it may still show. */
function afterEnd(state: SettingState, last: Target, endedAtMs: number): SettingState {
  const { sentAtMs, isByHand, reason } = last;
  const baseline = baselineAfterHand(state);
  // After an attempt, a block leaves the room to its return.
  const isTheirs =
    baseline === state.seen ||
    (!!state.attempt && state.attempt === state.seen && !isHeldByRange(state));
  const closed = isOpen(last)
    ? withTarget(state, {
        status: 'missed',
        reason: reason ?? (sentAtMs === undefined ? 'ran-out-unsent' : 'ran-out-unseen'),
      })
    : state;
  return {
    ...withUnseen(closed, unseenOf(last, endedAtMs)),
    baseline,
    ...(isByHand && isTheirs && { isOwed: undefined }),
  };
}

/** At a boundary, gives the state its next target. `ended` is the last one, as it ended. */
export function retarget(
  state: SettingState,
  situation: Situation,
): { state: SettingState; ended?: Target } {
  const { wanted, kind, nowMs } = situation;
  const cause = wanted?.cause ?? null;
  if (cause === state.cause)
    return { state: wanted ? withTarget(state, { untilMs: wanted.untilMs }) : state };

  const last = targetInForce(state);
  const endedAtMs = Math.min(last?.untilMs ?? nowMs, nowMs);
  const closed = last ? afterEnd(state, last, endedAtMs) : state;
  // A volume on its way from the portal still stands once it shows, unless a block follows.
  const { logged } = closed;
  const isOvertaken = ({ atMs }: { atMs: number }) =>
    wanted ? !!last || atMs < wanted.fromMs : kind !== 'volume' && closed.isOwed;
  const overtaken =
    logged && isOvertaken(logged)
      ? [{ name: last?.name ?? '', value: logged.value, sentAtMs: logged.atMs, endedAtMs }]
      : [];
  const next = {
    ...withUnseen(closed, overtaken),
    cause,
    logged: overtaken.length ? undefined : logged,
  };
  if (wanted) return { state: blockStart(next, wanted, situation, last), ended: closed.target };
  return next.isOwed
    ? {
        state: wayBack(next, { name: last?.name ?? '', endedAtMs }, situation),
        ended: closed.target,
      }
    : { state: next };
}
