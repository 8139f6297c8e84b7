import type { CommandKind } from '../playback/command';
import { DAILY, isOnDaily } from '../playback/mix';
import type { Expectation } from '../playback/pending-command';
import type { Player } from '../players/player';
import type { Value } from './plan';

export type StepStatus =
  'due' | 'sending' | 'sent' | 'unknown' | 'confirmed' | 'accepted' | 'missed' | 'needless';

/** One change of one setting of one player. */
export interface Step {
  /** Counts up for each player and kind, and so is the step's key. */
  seq: number;
  /** Of the block or event that starts or ends. */
  name: string;
  isPutBack: boolean;
  value: Value;
  dueAtMs: number;
  status: StepStatus;
  /** What it waits for, or why it ended as it did. */
  reason?: string;
  /** It goes out although the report shows its value: that is old, or about to change. */
  isForced?: boolean;
  sent?: Expectation & {
    atMs: number;
    /** The same moment on the API's clock, which check-ins go by. */
    serverS: number;
    tries: number;
    isReplay: boolean;
    wentOffline?: boolean;
  };
}

/** What Autopilot knows of one setting of one player. */
export interface Hold {
  /** What it last acted on. Null once that has ended. */
  cause: string | null;
  name: string;
  untilMs: number;
  keeps?: boolean;
  /** The last value that may have reached the player, which is to be put back. */
  given?: Value;
  /** The volume to go back to. */
  volumeBefore?: number;
  /** What the player last confirmed, and at which check-in. */
  confirmed?: { value: Value; checkinS: number; atS: number };
  isByHand?: boolean;
  /** When the timed mix that was sent runs out. */
  mixEndsAtMs?: number;
  /** The latest. */
  step?: Step;
}

export const NO_HOLD: Hold = { cause: null, name: '', untilMs: 0 };

export const isOpen = (step: Step | undefined): step is Step =>
  !!step && ['due', 'sending', 'sent', 'unknown'].includes(step.status);

export const withStep = (hold: Hold, changes: Partial<Step>): Hold =>
  hold.step ? { ...hold, step: { ...hold.step, reason: undefined, ...changes } } : hold;

/** Undefined where the field took its default, which proves nothing. */
export function readingOf(player: Player, kind: CommandKind): Value | undefined {
  if (kind === 'mute') return player.isMuteUnread ? undefined : player.muted;
  // Some players mute by going to zero.
  if (kind === 'volume')
    return player.muted && !player.volume ? undefined : (player.volume ?? undefined);
  if (!isOnDaily(player)) return player.mixName || (player.mixId ?? undefined);
  return player.mixName ? DAILY.name : undefined;
}

/** The next report acts as at a boundary, and so ends a change by hand. */
export const backToSchedule = (hold: Hold): Hold =>
  hold.cause && !isOpen(hold.step)
    ? { ...hold, cause: 'by hand', isByHand: false, confirmed: undefined }
    : hold;
