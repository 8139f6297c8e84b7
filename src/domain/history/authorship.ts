import type { Command, CommandKind } from '../playback/command';
import { DAILY } from '../playback/mix';
import { nearestStep } from '../playback/volume';
import { playerKey, type PlayerRef } from '../players/player';
import { isSameValue, type Value } from '../schedules/plan';
import { MINUTE_MS } from '../shared/time-units';
import type { Span } from './spans';

/** How long after a command its effect can first show in a list. */
export const CLAIM_MS = 30 * MINUTE_MS;
/** A player counts a timed mix from a moment after it was sent. */
const EXPIRY_SLACK_MS = MINUTE_MS;

/** A new value for one setting of one player. */
export interface SettingChange {
  player: string;
  kind: CommandKind;
  value: Value;
  /** For a mix that ends by itself. */
  lastsS?: number;
}

/** A person's or Autopilot's is logged when the service accepts it, and the others when a list shows them. */
export interface LoggedChange extends SettingChange {
  at: string;
  source: 'portal' | 'autopilot' | 'expiry' | 'elsewhere';
  /** The user's name, or the plan's. */
  by?: string;
  /** The service's answer was lost. */
  isUnsure?: boolean;
}

export function settingChangeOf(player: PlayerRef, command: Command): SettingChange {
  const head = { player: playerKey(player), kind: command.kind };
  if (command.kind !== 'mix')
    return { ...head, value: command.kind === 'mute' ? command.muted : command.percent };
  const { name, durationS, loop } = command.playback;
  return { ...head, value: name, ...(durationS > 0 && !loop && { lastsS: Math.round(durationS) }) };
}

/** `steps` are the volumes that the player's hardware rounds to. */
function shows(asked: Value, read: Value, steps: readonly number[]): boolean {
  return typeof asked === 'number' && typeof read === 'number'
    ? nearestStep(steps, asked) === nearestStep(steps, read)
    : isSameValue(asked, read);
}

/**
 * Where a change that a list shows came from, or null if the log has its author already.
 * `log` is that setting's, newest first, and `lastSeenMs` is when a list last showed the old value.
 */
export function sourceOf(
  { value, was }: { value: Value; was: Value },
  log: LoggedChange[],
  steps: readonly number[],
  [lastSeenMs, nowMs]: Span,
): 'expiry' | 'elsewhere' | null {
  for (const entry of log) {
    if (!entry.by || Date.parse(entry.at) < lastSeenMs - CLAIM_MS) break;
    if (shows(entry.value, value, steps)) return null;
    // The last list showed this one, so any before it have had their turn.
    if (Date.parse(entry.at) <= lastSeenMs && shows(entry.value, was, steps)) break;
  }
  const [latest] = log;
  const hasRunOut =
    latest?.lastsS && Date.parse(latest.at) + latest.lastsS * 1000 <= nowMs + EXPIRY_SLACK_MS;
  return hasRunOut && value === DAILY.name ? 'expiry' : 'elsewhere';
}

export function authorText({ source, by, isUnsure }: LoggedChange): string {
  if (source === 'elsewhere') return 'Changed elsewhere';
  if (source === 'expiry') return 'The mix ran out';
  return `Sent by ${source === 'portal' ? by : `Autopilot, for ${by}`}${isUnsure ? ', with no answer' : ''}`;
}
