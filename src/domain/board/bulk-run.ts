import type { Command, CommandKind } from '../playback/command';
import type { MixTerms } from '../playback/mix-terms';
import { playerKey, settingsOf, type PlayerRef, type Settings } from '../players/player';
import { kindOf, type BulkAction, type PlanEntry, type Reason } from './bulk-plan';
import type { Scene } from './scene';

/** What needs a look comes first. */
export const STATUS_LABELS = {
  failed: 'Failed',
  'timed-out': 'No response in 10 minutes',
  unknown: 'Outcome not yet known',
  cancelled: 'Not sent',
  accepted: 'Sent, waiting for the player',
  confirmed: 'Confirmed by the player',
  unchanged: 'No change seen on the player',
  unverifiable: 'Sent, but cannot be confirmed',
  replaced: 'Replaced by a later change',
  sending: 'Being sent',
  queued: 'Waiting to be sent',
  'left-out': 'Left out',
};

export type ItemStatus = keyof typeof STATUS_LABELS;

/** One player's part in a change. */
export interface BulkItem {
  player: PlayerRef & { title: string };
  /** Which of its settings this is, in a change that has an item for each. */
  setting?: CommandKind;
  before: Settings;
  /** How the mix in `before` was set to play, where this browser knew. */
  earlierMix?: MixTerms;
  /** What it is to be told, where that is known. */
  command: Command | null;
  status: ItemStatus;
  /** Why it is left out. */
  reason?: Reason;
  /** In words, the range that decided its volume. */
  heldBy?: string;
  /** Why its write failed, or may have. */
  cause?: string;
  sentAtMs?: number;
  /** Set for as long as the player has only ever reported what it is being told. */
  checkinAfterS?: number;
}

export type Pause = 'rate-limit' | 'network';

export interface BulkRun {
  id: string;
  title: string;
  startedAtMs: number;
  /** What was asked for, from which any item can be planned again. */
  action: BulkAction | Scene | null;
  items: BulkItem[];
  isSending: boolean;
  pause: Pause | null;
  isUndo: boolean;
  /** The id of the change that this undo takes back. */
  undoOf?: string;
  /** Stored with changes whose undo has no `undoOf`. It says only that Undo was pressed. */
  isUndone?: boolean;
  /** Its tab went away while it was sending. */
  isInterrupted?: boolean;
}

export function itemFor(entry: PlanEntry, before: Settings): BulkItem {
  const { typeId, foreignId, title } = entry.player;
  const item = {
    player: { typeId, foreignId, title },
    before: settingsOf(before),
    ...(entry.heldBy && { heldBy: entry.heldBy }),
  };
  return 'command' in entry
    ? { ...item, command: entry.command, status: 'queued' }
    : { ...item, command: entry.wanted ?? null, status: 'left-out', reason: entry.reason };
}

export const itemKey = ({ player, setting }: BulkItem): string => `${playerKey(player)} ${setting}`;

/** Which setting an item is about. An item of an undo may not say. */
export function kindOfItem({ action }: BulkRun, item: BulkItem): CommandKind | undefined {
  const ofAction = action && action.kind !== 'scene' ? kindOf(action) : undefined;
  return item.command?.kind ?? item.setting ?? ofAction;
}

export const countOf = ({ items }: BulkRun, ...statuses: ItemStatus[]): number =>
  items.filter(({ status }) => statuses.includes(status)).length;

export const isFailed = ({ status }: BulkItem): boolean =>
  status === 'failed' || status === 'timed-out';

/** Another try would send nothing to these. */
const FINAL_REASONS: Reason[] = [
  'already-set',
  'at-zero',
  'changed-since',
  'superseded',
  'no-way-back',
];

/** The groups of items that can be sent again. */
export const SENT_AGAIN = {
  failed: isFailed,
  unsent: ({ status }: BulkItem) => status === 'cancelled',
  'left-out': ({ reason }: BulkItem) => !!reason && !FINAL_REASONS.includes(reason),
};

export type Again = keyof typeof SENT_AGAIN;

/** It reached the server, or may have. */
export const wasSent = ({ status }: BulkItem): boolean =>
  ['accepted', 'confirmed', 'unchanged', 'unverifiable', 'unknown', 'timed-out'].includes(status);

/** Its outcome is yet to come. */
export const isOpen = ({ status }: BulkItem): boolean =>
  ['queued', 'sending', 'accepted', 'unknown'].includes(status);

export const isSettled = ({ items }: BulkRun): boolean => !items.some(isOpen);

/** How many players the change is for, without those left out. */
export const reachOf = (run: BulkRun): number => run.items.length - countOf(run, 'left-out');

/** A scene has no preview, so its user has not yet heard which rooms it cannot set. */
export const missedItemsOf = ({ items }: BulkRun): BulkItem[] =>
  items.filter((item) => item.setting && SENT_AGAIN['left-out'](item));

export const isFullSuccess = (run: BulkRun): boolean =>
  reachOf(run) > 0 && countOf(run, 'confirmed') === reachOf(run) && !missedItemsOf(run).length;

/** A run that nobody is sending any more. What was on its way may have arrived. */
export function stopped(run: BulkRun): BulkRun {
  const items = run.items.map((item): BulkItem => {
    if (item.status === 'queued') return { ...item, status: 'cancelled' };
    return item.status === 'sending'
      ? { ...item, status: 'unknown', cause: 'The page closed before the answer came.' }
      : item;
  });
  return { ...run, items, isSending: false, pause: null };
}
