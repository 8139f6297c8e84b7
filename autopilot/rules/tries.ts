import type { Reason } from '../../src/domain/board/bulk-plan';
import { obstacleTo, type Command } from '../../src/domain/playback/command';
import { DAILY } from '../../src/domain/playback/mix';
import { serverTimeS, type Player } from '../../src/domain/players/player';
import { isSameValue } from '../../src/domain/schedules/plan';
import { mixIn, plannedPlayback } from '../../src/domain/schedules/planned-mix';
import { nameKey } from '../../src/domain/shared/text';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Cause } from './causes';
import {
  isOpen,
  isToBePutBack,
  targetInForce,
  withTarget,
  type SettingState,
  type Target,
} from './setting-state';
import { valueToSend, type Report, type Situation } from './situation';

const LONGEST_GAP_MS = 15 * MINUTE_MS;
/** A change through the portal is given this long to show. */
const LOGGED_PAUSE_MS = 10 * MINUTE_MS;
/** Of two tries at a mix that are this close, either may be the one that plays. */
const SAME_RUN_MS = 10 * MINUTE_MS;
const MIX_IDS_KEPT = 20;

export interface NextTry {
  state: SettingState;
  /** What to send now. */
  command?: Command;
  needsMixes?: boolean;
  isRetry?: boolean;
  /** When a try that has to wait is due. */
  retryAtMs?: number;
}

type PlannedMix = Pick<Target, 'planId' | 'value'>;

const mixKey = ({ planId, value }: PlannedMix) => `${planId} ${nameKey(String(value))}`;

/** The id that the plan has found its mix under in this zone. */
export const mixIdFor = ({ mixIds }: SettingState, target: PlannedMix): string | undefined =>
  mixIds?.find(([key]) => key === mixKey(target))?.[1];

function commandFor(
  state: SettingState,
  target: Target,
  { player, steps, mixes }: Report,
  { nowMs, range }: Situation,
): Command | Reason {
  const value = valueToSend(target, steps, range);
  if (typeof value === 'boolean') return { kind: 'mute', muted: value };
  if (typeof value === 'number') return { kind: 'volume', percent: value };
  if (isSameValue(value, DAILY.name)) return { kind: 'mix', playback: DAILY };
  if (!mixes) return 'mixes-unknown';
  const mix = mixIn(mixes, value, mixIdFor(state, target));
  if (!mix) return 'no-such-mix';
  const leftMs = (target.untilMs ?? nowMs) - nowMs;
  return { kind: 'mix', playback: plannedPlayback(mix, player, leftMs, target.keeps) };
}

/** The gaps double from a minute, and stay short enough for a room to be right within two polls. */
function retryAtMsOf({ streak, triedAtMs = 0 }: Target, pollMs: number): number {
  const longestMs = Math.max(Math.min(LONGEST_GAP_MS, 1.5 * pollMs), MINUTE_MS);
  return streak ? triedAtMs + Math.min(MINUTE_MS * 2 ** (streak - 1), longestMs) : 0;
}

/** Whether to send the target now, and what stands in the way if not. */
export function nextTry(held: SettingState, situation: Situation): NextTry {
  const { kind, report, isMissing, isWrongType, nowMs, pollMs, apiBackAtMs = 0 } = situation;
  const inForce = targetInForce(held);
  // A mix that its zone lacks is no target, but may have been made since.
  const lacksMix = inForce?.status === 'missed' && inForce.reason === 'no-such-mix';
  if (!inForce || (!isOpen(inForce) && !lacksMix)) return { state: held };
  const waitingFor = (reason: Cause) => ({ state: lacksMix ? held : withTarget(held, { reason }) });
  if (isWrongType) return { state: withTarget(held, { status: 'missed', reason: 'wrong-type' }) };
  if (!report) return isMissing ? waitingFor('gone') : { state: held };

  const target =
    (inForce.triedAtMs ?? 0) < apiBackAtMs ? { ...inForce, streak: undefined } : inForce;
  const state = { ...held, target };
  const command =
    obstacleTo(kind, report.player, report.user) ?? commandFor(state, target, report, situation);
  if (command === 'no-such-mix' && !mixIdFor(state, target))
    return { state: withTarget(state, { status: 'missed', reason: command }) };
  if (typeof command === 'string' && command !== 'mixes-unknown') return waitingFor(command);
  if (target.status !== 'due' && !lacksMix) return { state };

  const pausedUntilMs = state.logged ? state.logged.atMs + LOGGED_PAUSE_MS : 0;
  const retryAtMs = Math.max(retryAtMsOf(target, pollMs), pausedUntilMs);
  if (nowMs < retryAtMs) return { state, retryAtMs };
  const isRetry = !!target.streak;
  return typeof command === 'string'
    ? { state, needsMixes: true, isRetry: isRetry || lacksMix }
    : { state: withTarget(state, { status: 'due' }), command, isRetry };
}

const counted = ({ tries, streak = 0, lackingSinceMs }: Target, nowMs: number) => ({
  tries: tries + 1,
  streak: streak + 1,
  triedAtMs: nowMs,
  lackingSinceMs: lackingSinceMs ?? nowMs,
});

/** A try that is known to have changed nothing. */
export const afterFailure = (state: SettingState, reason: Cause, nowMs: number): SettingState =>
  isOpen(state.target) ? withTarget(state, { ...counted(state.target, nowMs), reason }) : state;

function withMixSent(
  state: SettingState,
  target: Target,
  command: Command,
  player: Player,
  nowMs: number,
): SettingState {
  if (command.kind !== 'mix' || command.playback === DAILY) return state;
  const { mixId: id, durationS } = command.playback;
  const endsAtMs = nowMs + durationS * 1000;
  const { mix: last, mixIds = [] } = state;
  const isSameRun =
    last?.id === id &&
    target.sentAtMs !== undefined &&
    Math.abs(endsAtMs - last.endsAtMs) < SAME_RUN_MS;
  const endsAtS = Math.round(serverTimeS(player, nowMs)) + durationS;
  const others = mixIds.filter(([key]) => key !== mixKey(target)).slice(0, MIX_IDS_KEPT - 1);
  return {
    ...state,
    mix: {
      id,
      name: String(target.value),
      endsAtMs: Math.min(endsAtMs, isSameRun ? last.endsAtMs : Infinity),
      endsAtS: Math.min(endsAtS, isSameRun ? last.endsAtS : Infinity),
    },
    mixIds: [[mixKey(target), id], ...others],
  };
}

/** Written down before the call is made, so that a crash leaves a try that may have gone out. */
export function beginSending(
  state: SettingState,
  command: Command,
  player: Player,
  nowMs: number,
): SettingState {
  const { target } = state;
  if (!target) return state;
  const begun = withTarget(withMixSent(state, target, command, player, nowMs), {
    ...counted(target, nowMs),
    status: 'sending',
    reason: undefined,
    sentAtMs: nowMs,
    checkinS: player.lastCheckin,
    before: target.before ?? state.seen,
  });
  return { ...begun, isOwed: state.isOwed || isToBePutBack(target) || undefined };
}

export type Answer = 'accepted' | 'not-sent' | { lost: Cause } | { refused: Cause };

/** `before` is the state as it was ahead of `beginSending`. */
export function afterAnswer(
  begun: SettingState,
  before: SettingState,
  answer: Answer,
): SettingState {
  const { target, mix, seen } = begun;
  if (answer === 'not-sent' || !target) return before;
  if (answer === 'accepted')
    return withTarget(begun, { status: 'sent', accepted: (target.accepted ?? 0) + 1 });
  if ('refused' in answer) return afterFailure(before, answer.refused, target.triedAtMs ?? 0);
  // The mix that was playing already may end at any time.
  const isReplay = mix && isSameValue(seen, mix.name);
  return {
    ...withTarget(begun, { status: 'unknown', reason: answer.lost }),
    ...(isReplay && { mix: { ...mix, endsAtMs: 0, endsAtS: 0 } }),
  };
}
