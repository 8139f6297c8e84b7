import { isReplay } from '../../src/domain/board/bulk-plan';
import type { Command, CommandKind } from '../../src/domain/playback/command';
import { DAILY } from '../../src/domain/playback/mix';
import {
  COMMAND_TIMEOUT_MS,
  expectationOf,
  isConfirmedBy,
} from '../../src/domain/playback/pending-command';
import { isSteerable, serverTimeS, type Player } from '../../src/domain/players/player';
import { isSameValue } from '../../src/domain/schedules/plan';
import { readingOf } from '../../src/domain/schedules/reading';
import type { VolumeTables } from '../../src/domain/shared/config';
import type { Cause } from './causes';
import { isOpen, withStep, type SettingState } from './setting-state';

/** A check-in this long after a command shows what became of it. */
const TELLING_AFTER_MS = 60_000;
const MOST_TRIES = 2;
const MOST_PUT_BACK_TRIES = 16;
/** A mix may report its end a little before our own count does. */
const EXPIRY_SLACK_MS = 60_000;

export function confirmedOn(state: SettingState, player: Player, kind: CommandKind): SettingState {
  const value = readingOf(player, kind);
  return {
    ...state,
    confirmed:
      value === undefined
        ? undefined
        : { value, checkinS: player.lastCheckin ?? 0, atS: player.reportedAtS },
  };
}

/** What a report says of a step that has been sent, or may have been. */
export function followStep(
  state: SettingState,
  player: Player,
  kind: CommandKind,
  tables: VolumeTables,
): SettingState {
  const { step } = state;
  if (!isOpen(step) || step.status === 'due' || !step.sent || player.receivedAtMs <= step.sent.atMs)
    return state;
  const { sent } = step;
  const isReadable = readingOf(player, kind) !== undefined;
  if (isReadable && isConfirmedBy(player, sent, tables))
    return confirmedOn(
      withStep(state, { status: sent.isReplay ? 'accepted' : 'confirmed' }),
      player,
      kind,
    );

  if (!isSteerable(player))
    return withStep(state, { reason: 'offline', sent: { ...sent, wentOffline: true } });
  const silentMs = ((player.lastCheckin ?? 0) - sent.serverS) * 1000;
  const miss = (reason: Cause) => withStep(state, { status: 'missed', reason });
  if (silentMs < TELLING_AFTER_MS) return state;
  if (kind === 'volume' && isReadable && !step.isForced && player.volume !== sent.oldVolume)
    return { ...miss('set-meanwhile'), isByHand: true };
  // A player counts as online for 15 minutes after it has gone, and what it is sent then is lost.
  if (sent.wentOffline) return withStep(state, { status: 'due', sent: { ...sent, tries: 0 } });
  if (step.status === 'sent' || !isReadable)
    return silentMs < COMMAND_TIMEOUT_MS ? state : miss('never-shown');

  // Giving up on a put-back would leave a store silent for good, so that is tried at growing gaps.
  const mostTries = step.isPutBack && kind !== 'mix' ? MOST_PUT_BACK_TRIES : MOST_TRIES;
  if (sent.tries >= mostTries)
    return miss(mostTries === MOST_TRIES ? 'no-answer' : 'no-answer-to-put-back');
  return silentMs < TELLING_AFTER_MS * sent.tries ** 2 ? state : withStep(state, { status: 'due' });
}

/** A readable value, in a later check-in and with no step pending, that is not the confirmed one. */
export function detectManualChange(
  state: SettingState,
  player: Player,
  kind: CommandKind,
): SettingState {
  const { confirmed, mixEndsAtMs = Infinity } = state;
  const value = readingOf(player, kind);
  const isNews = confirmed && value !== undefined && (player.lastCheckin ?? 0) > confirmed.checkinS;
  if (
    !isNews ||
    !state.cause ||
    state.isByHand ||
    isOpen(state.step) ||
    isSameValue(value, confirmed.value)
  )
    return state;
  const isExpiry = value === DAILY.name && player.receivedAtMs >= mixEndsAtMs - EXPIRY_SLACK_MS;
  return isExpiry ? state : { ...state, isByHand: true };
}

export type Answer = 'accepted' | 'not-sent' | 'lost' | { refusal: Cause };

/** Written down before the call is made, so that a crash leaves a step that may have gone out. */
export function beginSending(
  state: SettingState,
  command: Command,
  player: Player,
  nowMs: number,
): SettingState {
  const { step } = state;
  if (!step) return state;
  const sent = {
    ...expectationOf(command, player, nowMs),
    atMs: nowMs,
    serverS: serverTimeS(player, nowMs),
    tries: (step.sent?.tries ?? 0) + 1,
    isReplay: isReplay(command, player),
  };
  const isFirst = state.given === undefined && !step.isPutBack;
  return {
    ...withStep(state, { status: 'sending', sent }),
    ...(!step.isPutBack && { given: step.value }),
    ...(isFirst && { volumeBefore: state.volumeBefore ?? (player.volume || undefined) }),
    confirmed: undefined,
    mixEndsAtMs:
      command.kind === 'mix' && command.playback.durationS
        ? nowMs + command.playback.durationS * 1000
        : undefined,
  };
}

/** `before` is the state as it was ahead of `beginSending`. */
export function afterAnswer(
  state: SettingState,
  before: SettingState,
  answer: Answer,
): SettingState {
  if (answer === 'not-sent') return before;
  if (answer === 'accepted') return withStep(state, { status: 'sent' });
  if (answer === 'lost') return withStep(state, { status: 'unknown', reason: 'answer-lost' });
  return withStep(before, { status: 'missed', reason: answer.refusal });
}
