import type { Failure } from '../shared/failure';
import { counted, grouped } from '../shared/text';
import { undoOf, type PlannedChange } from './bulk-plan';

/** `unknown`: the server's answer was lost, and the list has not yet shown what became of it. */
export type ItemStatus =
  | 'queued'
  | 'accepted'
  | 'confirmed'
  | 'unknown'
  | 'failed'
  | 'timed-out'
  | 'replaced'
  | 'cancelled';

export interface BulkItem extends PlannedChange {
  status: ItemStatus;
  failure?: Failure;
  failedAtMs?: number;
}

export interface BulkRun {
  title: string;
  items: BulkItem[];
  isSending: boolean;
  /** The server asked us to slow down. */
  isPaused: boolean;
  isUndo: boolean;
}

export const countOf = ({ items }: BulkRun, ...statuses: ItemStatus[]): number =>
  items.filter(({ status }) => statuses.includes(status)).length;

export const isFailed = ({ status }: BulkItem): boolean =>
  status === 'failed' || status === 'timed-out';

export const isSettled = (run: BulkRun): boolean => !countOf(run, 'queued', 'accepted', 'unknown');

export const summaryOf = (run: BulkRun): string =>
  `${run.title}: ${grouped(countOf(run, 'confirmed'))} of ${counted(run.items.length, 'player')} confirmed`;

/** Takes back each command that reached the server, or may have. */
export const undoPlanOf = ({ items, isUndo }: BulkRun): PlannedChange[] =>
  items.flatMap(({ player, command, status }) => {
    const isUndone = !isUndo && ['accepted', 'confirmed', 'unknown', 'timed-out'].includes(status);
    const undo = isUndone && undoOf(player, command);
    return undo ? { player, command: undo } : [];
  });
