// What became of a change, room by room, in the words of somebody who stands in those rooms.
import { playerKey } from '../players/player';
import { groupBy } from '../shared/group-by';
import { counted, formatNumber } from '../shared/text';
import { REASON_LABELS } from './bulk-report';
import { isFailed, type BulkItem, type BulkRun, type ItemStatus } from './bulk-run';
import { onePerRoom, roomsIn, wordsFor } from './room-names';

/** A room goes by the last of these that any of its items has. They are told in this order too. */
const OUTCOMES = [
  'already-set',
  'confirmed',
  'held',
  'unchanged',
  'replaced',
  'unverifiable',
  'left-out',
  'awaited',
  'unknown',
  'cancelled',
  'failed',
] as const;
type Outcome = (typeof OUTCOMES)[number];

const SHARED_OUTCOMES = {
  queued: 'awaited',
  sending: 'awaited',
  accepted: 'awaited',
  'timed-out': 'failed',
} satisfies Partial<Record<ItemStatus, Outcome>>;

const isShared = (status: ItemStatus): status is keyof typeof SHARED_OUTCOMES =>
  status in SHARED_OUTCOMES;

function outcomeOfItem({ status, reason, heldBy }: BulkItem, { action }: BulkRun): Outcome {
  if (reason === 'already-set') return reason;
  // To bring a room into its range is no departure from what was asked for.
  if (status === 'confirmed' && heldBy && action?.kind !== 'range') return 'held';
  return isShared(status) ? SHARED_OUTCOMES[status] : status;
}

interface Told {
  outcome: Outcome;
  /** The one setting that it is about, in a room whose other setting changed. */
  part?: string;
  items: BulkItem[];
}

function toldOfRoom(all: BulkItem[], run: BulkRun): Told {
  const outcomes = all.map((item) => outcomeOfItem(item, run));
  const outcome = OUTCOMES.filter((one) => outcomes.includes(one)).at(-1) ?? 'already-set';
  const items = all.filter((_, index) => outcomes[index] === outcome);
  const isPart =
    (outcome === 'failed' || outcome === 'left-out') &&
    all.some((item) => !items.includes(item) && !item.reason);
  return { outcome, items, part: isPart ? items[0]?.setting : undefined };
}

function sharedReasonOf(items: BulkItem[]): string {
  const [reason, ...others] = new Set(items.map((item) => item.reason));
  return reason && !others.length ? ` (${REASON_LABELS[reason].toLowerCase()})` : '';
}

function sentenceOf({ outcome, part, items }: Told, { isUndo }: BulkRun): string {
  const [who, { was, its }] = [roomsIn(items), wordsFor(items)];
  const changed = isUndo ? 'changed back' : 'changed';
  const sentences: Record<Outcome, string> = {
    'already-set': `${who} ${was} already set`,
    confirmed: `${who} ${changed}`,
    held: `${who} ${changed} as far as ${its} volume range allows`,
    unchanged: `No change was seen in ${who}`,
    replaced: `A later change took over in ${who}`,
    unverifiable: `${who} ${was} sent the change, but cannot confirm it`,
    'left-out': `${who} ${part ? `kept ${its} ${part}` : `${was} left out`}${sharedReasonOf(items)}`,
    awaited: `Waiting for ${who}`,
    unknown: `We cannot tell yet whether ${who} ${changed}`,
    cancelled: `It was stopped before it reached ${who}`,
    failed: `${who} did not change${part ? ` ${its} ${part}` : ''}`,
  };
  return sentences[outcome];
}

/** As "Bar changed. Patio did not change". */
export function outcomeOf(run: BulkRun): string {
  const rooms = [...groupBy(run.items, ({ player }) => playerKey(player)).values()]
    .map((items) => toldOfRoom(items, run))
    .sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
  // Most of a scene is often in place already, and that is nothing to look into.
  const news = rooms.filter(({ outcome }) => outcome !== 'already-set');
  const alike = groupBy(news.length ? news : rooms, ({ outcome, part }) => `${outcome} ${part}`);
  const sentences = [...alike.values()].flatMap(([first, ...others]) =>
    first
      ? sentenceOf({ ...first, items: [first, ...others].flatMap(({ items }) => items) }, run)
      : [],
  );
  return sentences.join('. ') || 'Nothing was sent';
}

/** The change by its name, what became of it, and what to do. */
export const summaryOf = (run: BulkRun): string =>
  `${run.title}${run.isUndo ? '.' : ':'} ${outcomeOf(run)}${run.items.some(isFailed) ? '. Try again' : ''}`;

const isKnownSent = ({ status, cause, sentAtMs }: BulkItem) =>
  status === 'unknown'
    ? !cause
    : status !== 'failed' &&
      status !== 'sending' &&
      (sentAtMs !== undefined || status === 'confirmed');

/** How far a change that was stopped had got. A room counts once all of its settings have gone. */
export function sentSummaryOf({ items }: BulkRun): string {
  const meant = items.filter(({ status }) => status !== 'left-out');
  const total = onePerRoom(meant).length;
  const unsent = onePerRoom(meant.filter((item) => !isKnownSent(item))).length;
  return `sent to ${formatNumber(total - unsent)} of ${counted(total, 'room')}`;
}
