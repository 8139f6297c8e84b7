import { isCarriedOut, isSameFor, obstacleTo, type Command } from '../playback/command';
import { DAILY, isOnDaily } from '../playback/mix';
import { durationsOf, playbackOf } from '../playback/mix-choices';
import { isSameEnd, termsFor } from '../playback/mix-terms';
import type { Player } from '../players/player';
import { counted } from '../shared/text';
import {
  entryFor,
  heldEntry,
  isAlreadySet,
  isReplay,
  type Circumstances,
  type PlanEntry,
  type Reason,
} from './bulk-plan';
import type { BulkItem } from './bulk-run';

/** With less than this left, a timed mix is not worth cutting a track short for. */
const SHORTEST_MIX_S = 60;

export const undoNeedsMixes = ({ command, before }: BulkItem): boolean =>
  command?.kind === 'mix' && before.mixId !== null;

/** What an undo of these items has to guess, in words for the user. Null if nothing. */
export function undoGuessOf(items: BulkItem[]): string | null {
  const guessed = items.filter(
    (item) =>
      item.command &&
      undoNeedsMixes(item) &&
      !item.earlierMix &&
      !isReplay(item.command, item.before),
  );
  if (!guessed.length) return null;
  const [name, ...others] = new Set(guessed.map(({ before }) => before.mixName));
  const mix = name && !others.length ? `“${name}”` : 'the earlier mix';
  return `This browser does not know for how long ${mix} was set on ${counted(guessed.length, 'player')}. After an undo it will play through once, from its start.`;
}

/** The earlier mix as it would be by now. Where its terms are not known, it plays once through. */
function mixBack(
  { before, earlierMix }: BulkItem,
  player: Player,
  { mixesByZone, nowMs }: Circumstances,
): Command | Reason {
  const endsAtMs = earlierMix?.endsAtMs;
  const leftS = typeof endsAtMs === 'number' ? Math.round((endsAtMs - nowMs) / 1000) : Infinity;
  if (isOnDaily(before) || leftS < SHORTEST_MIX_S) return { kind: 'mix', playback: DAILY };
  if (!before.mixId) return 'no-way-back';
  const mixes = mixesByZone.get(player.zoneId ?? '');
  const mix = mixes?.find(({ id }) => id === before.mixId);
  if (!mix) return mixes ? 'no-such-mix' : 'mixes-unknown';
  const duration = durationsOf(mix).find(({ loop }) => loop === (endsAtMs === null));
  if (!duration) return 'no-such-duration';
  const durationS = Math.min(duration.durationS, leftS);
  const playback = playbackOf(mix, player, { ...duration, durationS }, !!earlierMix?.shuffle);
  return { kind: 'mix', playback };
}

function wayBack(
  item: BulkItem,
  command: Command,
  player: Player,
  circumstances: Circumstances,
): Command | Reason {
  const [{ before, earlierMix }, { kind }] = [item, command];
  if (kind === 'mute') return { kind, muted: before.muted };
  if (kind === 'volume')
    return before.volume === null ? 'no-way-back' : { kind, percent: before.volume };
  if (isReplay(command, before) && !earlierMix) return 'no-way-back';
  const back = mixBack(item, player, circumstances);
  // The mixes of a player that cannot be reached are not read.
  return back === 'mixes-unknown' ? (obstacleTo(kind, player, circumstances.user) ?? back) : back;
}

/** Takes an item back, unless somebody has changed its player since. */
export function planUndo(item: BulkItem, player: Player, circumstances: Circumstances): PlanEntry {
  const { before, command, status } = item;
  if (!command) return { player, reason: 'no-way-back' };
  const expected = circumstances.expectedOf(player);
  const wanted = wayBack(item, command, player, circumstances);
  const leftOut = (reason: Reason) => ({
    player,
    reason,
    wanted: typeof wanted === 'string' ? undefined : wanted,
  });

  if (!isCarriedOut(command, expected, circumstances.tables)) {
    if (!isSameFor(command.kind, before, expected)) return leftOut('changed-since');
    // Any other command may yet be carried out, so it is taken back all the same.
    if (status === 'confirmed' || status === 'replaced')
      return leftOut(isSameFor(command.kind, before, player) ? 'already-set' : 'changed-since');
  } else if (command.kind === 'mix') {
    const terms = circumstances.mixTermsOf(expected);
    if (terms && !isSameEnd(terms, termsFor(command.playback, item.sentAtMs ?? 0)))
      return leftOut('changed-since');
    if (typeof wanted !== 'string' && isAlreadySet(wanted, player, circumstances))
      return leftOut('already-set');
  }
  if (typeof wanted === 'string') return leftOut(wanted);
  return heldEntry(wanted, player, circumstances) ?? entryFor(wanted, player, circumstances);
}

/** Another try at an item of an undo whose change is no longer on record. */
export function planUndoAgain(
  { command }: BulkItem,
  player: Player,
  circumstances: Circumstances,
): PlanEntry {
  if (!command) return { player, reason: 'no-way-back' };
  const held = heldEntry(command, player, circumstances);
  if (held) return held;
  return isAlreadySet(command, player, circumstances)
    ? { player, reason: 'already-set', wanted: command }
    : entryFor(command, player, circumstances);
}
