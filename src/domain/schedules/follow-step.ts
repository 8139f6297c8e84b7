import { isReplay } from '../board/bulk-plan';
import { REASON_LABELS } from '../board/bulk-report';
import type { Command, CommandKind } from '../playback/command';
import { DAILY } from '../playback/mix';
import { COMMAND_TIMEOUT_MS, expectationOf, isConfirmedBy } from '../playback/pending-command';
import { isSteerable, serverTimeS, type Player } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { isOpen, readingOf, withStep, type Hold } from './hold';
import { isSameValue } from './plan';

/** A check-in this long after a command shows what became of it. */
const TELLING_AFTER_MS = 60_000;
const MOST_TRIES = 2;
const MOST_PUT_BACK_TRIES = 16;
/** A mix may report its end a little before our own count does. */
const EXPIRY_SLACK_MS = 60_000;

export function confirmedOn(hold: Hold, player: Player, kind: CommandKind): Hold {
  const value = readingOf(player, kind);
  return {
    ...hold,
    confirmed:
      value === undefined
        ? undefined
        : { value, checkinS: player.lastCheckin ?? 0, atS: player.reportedAtS },
  };
}

/** What a report says of a step that has been sent, or may have been. */
export function followStep(
  hold: Hold,
  player: Player,
  kind: CommandKind,
  tables: VolumeTables,
): Hold {
  const { step } = hold;
  if (!isOpen(step) || step.status === 'due' || !step.sent || player.receivedAtMs <= step.sent.atMs)
    return hold;
  const { sent } = step;
  const isReadable = readingOf(player, kind) !== undefined;
  if (isReadable && isConfirmedBy(player, sent, tables))
    return confirmedOn(
      withStep(hold, { status: sent.isReplay ? 'accepted' : 'confirmed' }),
      player,
      kind,
    );

  if (!isSteerable(player))
    return withStep(hold, { reason: REASON_LABELS.offline, sent: { ...sent, wentOffline: true } });
  const silentMs = ((player.lastCheckin ?? 0) - sent.serverS) * 1000;
  const miss = (reason: string) => withStep(hold, { status: 'missed', reason });
  if (silentMs < TELLING_AFTER_MS) return hold;
  if (kind === 'volume' && isReadable && !step.isForced && player.volume !== sent.oldVolume)
    return { ...miss('Somebody else set it meanwhile'), isByHand: true };
  // A player counts as online for 15 minutes after it has gone, and what it is sent then is lost.
  if (sent.wentOffline) return withStep(hold, { status: 'due', sent: { ...sent, tries: 0 } });
  if (step.status === 'sent' || !isReadable)
    return silentMs < COMMAND_TIMEOUT_MS
      ? hold
      : miss('The player did not show it within 10 minutes');

  // Giving up on a put-back would leave a store silent for good, so that is tried at growing gaps.
  const mostTries = step.isPutBack && kind !== 'mix' ? MOST_PUT_BACK_TRIES : MOST_TRIES;
  if (sent.tries >= mostTries)
    return miss(`No answer came, ${mostTries === 2 ? 'twice' : `${mostTries} times`}`);
  return silentMs < TELLING_AFTER_MS * sent.tries ** 2 ? hold : withStep(hold, { status: 'due' });
}

/** A readable value, in a later check-in and with no step pending, that is not the confirmed one. */
export function noticeHand(hold: Hold, player: Player, kind: CommandKind): Hold {
  const { confirmed, mixEndsAtMs = Infinity } = hold;
  const value = readingOf(player, kind);
  const isNews = confirmed && value !== undefined && (player.lastCheckin ?? 0) > confirmed.checkinS;
  if (
    !isNews ||
    !hold.cause ||
    hold.isByHand ||
    isOpen(hold.step) ||
    isSameValue(value, confirmed.value)
  )
    return hold;
  const isExpiry = value === DAILY.name && player.receivedAtMs >= mixEndsAtMs - EXPIRY_SLACK_MS;
  return isExpiry ? hold : { ...hold, isByHand: true };
}

export type Answer = 'accepted' | 'not-sent' | 'lost' | { refusal: string };

/** Written down before the call is made, so that a crash leaves a step that may have gone out. */
export function beginSending(hold: Hold, command: Command, player: Player, nowMs: number): Hold {
  const { step } = hold;
  if (!step) return hold;
  const sent = {
    ...expectationOf(command, player, nowMs),
    atMs: nowMs,
    serverS: serverTimeS(player, nowMs),
    tries: (step.sent?.tries ?? 0) + 1,
    isReplay: isReplay(command, player),
  };
  const isFirst = hold.given === undefined && !step.isPutBack;
  return {
    ...withStep(hold, { status: 'sending', sent }),
    ...(!step.isPutBack && { given: step.value }),
    ...(isFirst && { volumeBefore: hold.volumeBefore ?? (player.volume || undefined) }),
    confirmed: undefined,
    mixEndsAtMs:
      command.kind === 'mix' && command.playback.durationS
        ? nowMs + command.playback.durationS * 1000
        : undefined,
  };
}

/** `before` is the hold as it was ahead of `beginSending`. */
export function afterAnswer(hold: Hold, before: Hold, answer: Answer): Hold {
  if (answer === 'not-sent') return before;
  if (answer === 'accepted') return withStep(hold, { status: 'sent' });
  if (answer === 'lost')
    return withStep(hold, { status: 'unknown', reason: 'The answer was lost' });
  return withStep(before, { status: 'missed', reason: answer.refusal });
}
