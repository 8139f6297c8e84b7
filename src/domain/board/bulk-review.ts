import { isCarriedOut, isSameFor } from '../playback/command';
import { COMMAND_TIMEOUT_MS, isConfirmedBy } from '../playback/pending-command';
import type { Player } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { isReplay } from './bulk-plan';
import { isFailed, type BulkItem, type BulkRun, type ItemStatus } from './bulk-run';

/** A command whose answer was lost has failed once the player goes this long without showing it. */
const UNKNOWN_FOR_MS = 10_000;
/** Later than this, a player's settings say little about one command. */
const TELLING_FOR_MS = 3 * COMMAND_TIMEOUT_MS;

const isAwaited = ({ status }: BulkItem) => status === 'accepted' || status === 'unknown';

/**
 * An item's status in the light of a list that was read. The list has the last word, so a command
 * that seemed to fail may turn out to have gone through. `now` is absent for a player that has left.
 */
export function statusBy(
  now: Player | undefined,
  item: BulkItem,
  run: BulkRun,
  nowMs: number,
  tables: VolumeTables,
): ItemStatus {
  const { command, status, cause, checkinAfterS } = item;
  const ageMs = nowMs - (item.sentAtMs ?? run.startedAtMs);
  // A tab that crashed may have sent a few more than it had saved.
  const isDoubted = isFailed(item) || (status === 'cancelled' && run.isInterrupted && !run.isUndo);
  if (!command || !(isAwaited(item) || (isDoubted && ageMs < TELLING_FOR_MS))) return status;

  const expectation = { command, oldVolume: item.before.volume, checkinAfterS };
  if (now && isConfirmedBy(now, expectation, tables)) {
    const isAgain = isReplay(command, item.before);
    if (!isAgain && checkinAfterS === undefined) return 'confirmed';
    // It would say the same without the command, so the server's answer is all there is to go by.
    if (!cause && status !== 'cancelled') return isAgain ? 'unverifiable' : 'unchanged';
  }
  if (!isAwaited(item)) return status;
  if (cause) return !now || ageMs >= UNKNOWN_FOR_MS ? 'failed' : 'unknown';
  if (ageMs < COMMAND_TIMEOUT_MS) return 'accepted';
  return ageMs < TELLING_FOR_MS ? 'timed-out' : 'unverifiable';
}

/**
 * A player that reported an item's setting from the start may still be carrying out an earlier
 * command. Once it is seen to have left that setting, coming back to it is a confirmation.
 */
export function afterMoveOf(
  now: Player,
  item: BulkItem,
  tables: VolumeTables,
  isSuperseded: (item: BulkItem) => boolean,
): BulkItem {
  const { command, before, status, checkinAfterS, sentAtMs = 0 } = item;
  if (!command || checkinAfterS === undefined || isCarriedOut(command, now, tables)) return item;
  if (isAwaited(item) || isFailed(item)) {
    const isNoChange = command.kind === 'volume' && command.percent === before.volume;
    const from = isNoChange ? { ...before, volume: now.volume } : before;
    return { ...item, before: from, checkinAfterS: undefined };
  }
  const isLate =
    (status === 'unchanged' || status === 'unverifiable') &&
    now.receivedAtMs - sentAtMs < TELLING_FOR_MS &&
    isSameFor(command.kind, before, now) &&
    !isSuperseded(item);
  return isLate ? { ...item, status: 'accepted', checkinAfterS: undefined } : item;
}

/** With no list to go by, a player that is past its time has not been shown to be silent. */
export const statusWithoutList = (item: BulkItem, nowMs: number): ItemStatus =>
  item.status === 'accepted' && nowMs - (item.sentAtMs ?? 0) >= COMMAND_TIMEOUT_MS
    ? 'unknown'
    : item.status;
