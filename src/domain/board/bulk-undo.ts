import { isCarriedOut, type Command, type CommandKind } from '../playback/command';
import { DAILY, durationsOf, isOnDaily, playbackOf } from '../playback/mix';
import type { Player, Settings } from '../players/player';
import {
  entryFor,
  isAlreadySet,
  isReplay,
  type Circumstances,
  type PlanEntry,
  type Reason,
} from './bulk-plan';
import type { BulkItem } from './bulk-run';

const isSameFor = (kind: CommandKind, a: Settings, b: Settings): boolean =>
  ({ volume: a.volume === b.volume, mute: a.muted === b.muted, mix: a.mixId === b.mixId })[kind];

/** How far a mix had played is not known, so it is played once more from its start. */
function wayBack(
  before: Settings,
  command: Command,
  player: Player,
  { mixesByZone }: Circumstances,
): Command | Reason {
  const { kind } = command;
  if (kind === 'mute') return { kind, muted: before.muted };
  if (kind === 'volume')
    return before.volume === null ? 'no-way-back' : { kind, percent: before.volume };
  if (isOnDaily(before)) return { kind, playback: DAILY };
  if (!before.mixId || isReplay(command, before)) return 'no-way-back';
  const mixes = mixesByZone.get(player.zoneId ?? '');
  const mix = mixes?.find(({ id }) => id === before.mixId);
  if (!mix) return mixes ? 'no-such-mix' : 'mixes-unknown';
  return { kind, playback: playbackOf(mix, player, durationsOf(mix)[0], false) };
}

/** Takes an item back, unless somebody has changed its player since. */
export function planUndo(
  { before, command, status }: BulkItem,
  player: Player,
  circumstances: Circumstances,
): PlanEntry {
  if (!command) return { player, reason: 'no-way-back' };
  const expected = circumstances.expectedOf(player);
  const wanted = wayBack(before, command, player, circumstances);
  const isOurs = isCarriedOut(command, expected, circumstances.tables);
  const isAsBefore = isSameFor(command.kind, before, expected);
  const leftOut = (reason: Reason) => ({
    player,
    reason,
    wanted: typeof wanted === 'string' ? undefined : wanted,
  });
  if (status === 'replaced' || (!isOurs && !isAsBefore)) return leftOut('changed-since');
  if (!isOurs && status === 'confirmed') return leftOut('already-set');
  return typeof wanted === 'string' ? leftOut(wanted) : entryFor(wanted, player, circumstances);
}

/** Another try at an item of an undo, which still gives way to a change made since. */
export function planUndoAgain(
  { before, command }: BulkItem,
  player: Player,
  circumstances: Circumstances,
): PlanEntry {
  if (!command) return { player, reason: 'no-way-back' };
  if (isAlreadySet(command, player, circumstances))
    return { player, reason: 'already-set', wanted: command };
  const expected = circumstances.expectedOf(player);
  const isUntouched =
    isSameFor(command.kind, before, expected) ||
    isCarriedOut(command, expected, circumstances.tables);
  return isUntouched
    ? entryFor(command, player, circumstances)
    : { player, reason: 'changed-since', wanted: command };
}
