// How far a change has been undone follows from the results of its undos, and is never stored.
import { isOpen, itemKey, wasSent, type BulkItem, type BulkRun } from './bulk-run';
import { roomsIn, wordsFor } from './room-names';

const isDone = ({ status, reason }: BulkItem) =>
  status === 'confirmed' || status === 'unchanged' || reason === 'already-set';

/** The first of these that any undo has reached is an item's progress. */
const PROGRESS = {
  restored: (item: BulkItem) => isDone(item) && !item.heldBy,
  awaited: isOpen,
  // Its report will never tell, so another undo would only start the mix again.
  accepted: ({ status, checkinAfterS }: BulkItem) =>
    status === 'unverifiable' && checkinAfterS !== undefined,
  // It went back as far as its range allows.
  held: (item: BulkItem) => isDone(item) || item.reason === 'at-limit',
  impossible: ({ reason }: BulkItem) => reason === 'no-way-back',
};

export const undoTitleOf = ({ title }: BulkRun): string => `Undo: ${title}`;

/** The change that an undo takes back. `runs` are newest first, here and below. */
export const originalOf = (undo: BulkRun, runs: BulkRun[]): BulkRun | undefined =>
  runs.find((run) =>
    undo.undoOf
      ? run.id === undo.undoOf
      : run.isUndone && run.startedAtMs < undo.startedAtMs && undoTitleOf(run) === undo.title,
  );

export const undosOf = (run: BulkRun, runs: BulkRun[]): BulkRun[] =>
  runs.filter((undo) => undo.isUndo && originalOf(undo, runs)?.id === run.id);

function progressOf(run: BulkRun, runs: BulkRun[]) {
  const tries = undosOf(run, runs).flatMap(({ items }) => items);
  let left = run.isUndo
    ? []
    : run.items.filter((item) => wasSent(item) || item.status === 'replaced');
  const [restored = [], awaited = [], accepted = [], held = [], impossible = []] = Object.values(
    PROGRESS,
  ).map((isSo) => {
    const keys = new Set(tries.filter(isSo).map(itemKey));
    if (!keys.size) return [];
    const taken = left.filter((item) => keys.has(itemKey(item)));
    left = left.filter((item) => !keys.has(itemKey(item)));
    return taken;
  });
  return { tries, restored, awaited, accepted, held, impossible, left };
}

/** What was sent, and an undo could still restore. */
export const itemsToUndo = (run: BulkRun, runs: BulkRun[]): BulkItem[] =>
  progressOf(run, runs).left;

export const canUndo = (run: BulkRun, runs: BulkRun[]): boolean =>
  itemsToUndo(run, runs).length > 0;

/** Empty for a change that nobody has tried to undo. */
export function undoLabelOf(run: BulkRun, runs: BulkRun[]): string {
  if (!undosOf(run, runs).length) return '';
  const { tries, restored, awaited, accepted, held, impossible, left } = progressOf(run, runs);
  if (awaited.length) return 'Undo in progress';
  const sent = new Set(tries.filter(wasSent).map(itemKey));
  const unsure = [...accepted, ...left.filter((item) => sent.has(itemKey(item)))];
  const missed = [...impossible, ...left.filter((item) => !sent.has(itemKey(item)))];
  const sentences = [
    missed.length && `Undo did not restore ${roomsIn(missed)}`,
    unsure.length && `${roomsIn(unsure)} did not confirm the undo`,
    held.length && `Undo kept ${roomsIn(held)} within ${wordsFor(held).its} volume range`,
  ];
  return sentences.filter(Boolean).join('. ') || (restored.length ? 'Undone' : 'Nothing to undo');
}
