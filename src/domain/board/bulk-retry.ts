import { isSameFor } from '../playback/command';
import { playerKey } from '../players/player';
import type { Circumstances, PlanEntry } from './bulk-plan';
import {
  kindOfItem,
  SENT_AGAIN,
  wasSent,
  type Again,
  type BulkItem,
  type BulkRun,
} from './bulk-run';
import { undosOf } from './undo-progress';

/** None once the user has asked for the change to be taken back. */
export const itemsToSendAgain = (run: BulkRun, which: Again, runs: BulkRun[]): BulkItem[] =>
  undosOf(run, runs).length ? [] : run.items.filter(SENT_AGAIN[which]);

export const isOutdated = ({ reason }: BulkItem): boolean =>
  reason === 'changed-since' || reason === 'superseded';

const settingKey = (run: BulkRun, item: BulkItem) =>
  `${playerKey(item.player)} ${kindOfItem(run, item)}`;

/** Tells whether a later change was meant for the same setting of an item's player. */
export function supersededIn(run: BulkRun, runs: BulkRun[]): (item: BulkItem) => boolean {
  const keysOf = (later: BulkRun) =>
    later.items
      .filter(({ status }) => status !== 'cancelled' && !(later.isUndo && status === 'left-out'))
      .map((item) => settingKey(later, item));
  const keys = new Set(runs.filter((other) => other.startedAtMs > run.startedAtMs).flatMap(keysOf));
  return (item) => keys.has(settingKey(run, item));
}

/** The new plan for an item, unless its player is no longer as the change found it. */
export function unlessChangedSince(
  entry: PlanEntry,
  run: BulkRun,
  item: BulkItem,
  { expectedOf }: Circumstances,
): PlanEntry {
  const { player } = entry;
  const kind = kindOfItem(run, item);
  // A scene's room that was not listed has never been read.
  const isUnread =
    (item.setting && item.reason === 'gone') || (kind === 'volume' && item.before.volume === null);
  if (!kind || isUnread || isSameFor(kind, item.before, expectedOf(player))) return entry;
  if ('command' in entry) return { player, reason: 'changed-since', wanted: entry.command };
  return entry.reason === 'already-set' ? entry : { ...entry, reason: 'changed-since' };
}

/** A command that was sent may yet be carried out, so a try that sends nothing keeps its record. */
export function afterRetry(old: BulkItem, planned: BulkItem): BulkItem {
  const { reason } = planned;
  if (!wasSent(old) || !reason || isOutdated(planned)) return planned;
  return reason === 'already-set' ? { ...old, status: 'unverifiable' } : old;
}
