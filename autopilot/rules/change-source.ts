import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { DAILY } from '../../src/domain/playback/mix';
import { nearestStep } from '../../src/domain/playback/volume';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Span } from './spans';

/** How long after a command its effect can first show in a list. */
export const CLAIM_MS = 30 * MINUTE_MS;
/** A player counts a timed mix from a moment after it was sent. */
const EXPIRY_SLACK_MS = MINUTE_MS;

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
