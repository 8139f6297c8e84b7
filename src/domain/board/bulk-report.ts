import { effectOf, type Command, type CommandKind } from '../playback/command';
import { mixLabel } from '../playback/mix';
import { playerKey, type Settings } from '../players/player';
import { formatNumber } from '../shared/text';
import type { Reason } from './bulk-plan';
import {
  isFailed,
  kindOfItem,
  missedItemsOf,
  STATUS_LABELS,
  type BulkItem,
  type BulkRun,
} from './bulk-run';
import { toCsv } from './csv';
import { roomNameIn } from './room-names';

export const REASON_LABELS: Record<Reason, string> = {
  offline: 'Offline',
  pending: 'Pending',
  'shut-down': 'Shut down',
  'wrong-type': 'Not possible on this player',
  'no-permission': 'Not allowed for your account',
  'already-set': 'Already set',
  'at-limit': 'At the end of its volume range',
  'no-such-mix': 'Does not have this mix',
  'no-such-duration': 'Mix cannot play for that long',
  'no-such-step': 'No volume fits the range',
  'no-volume': 'Muted, or volume not known',
  'at-zero': 'Volume is 0',
  'mixes-unknown': 'Mixes could not be read',
  gone: 'Missing from your account',
  'changed-since': 'Changed since',
  superseded: 'In a later change',
  'no-way-back': 'Earlier setting not known',
};

function settingText(kind: CommandKind, settings: Settings): string {
  if (kind === 'volume') return settings.volume === null ? 'Unknown' : `${settings.volume}%`;
  if (kind === 'mute') return settings.muted ? 'Muted' : 'Not muted';
  return mixLabel(settings);
}

const afterText = (command: Command, before: Settings) =>
  settingText(command.kind, { ...before, ...effectOf(command) });

const SETTING_LABELS: Record<CommandKind, string> = { volume: 'Volume', mute: 'Mute', mix: 'Mix' };

/** One line on what is to happen to a player, or why not. */
export const detailOf = (item: BulkItem): string =>
  (item.setting ? `${SETTING_LABELS[item.setting]}: ` : '') + changeText(item);

function changeText({ before, command, reason, cause, status, heldBy }: BulkItem): string {
  if (cause && status !== 'confirmed') return cause;
  if (reason === 'changed-since' && command)
    return `${REASON_LABELS[reason]}: ${settingText(command.kind, before)}`;
  if (reason === 'at-limit' && heldBy) return heldBy;
  if (reason || !command) return reason ? REASON_LABELS[reason] : '';
  if (command.kind === 'mute') return command.muted ? 'Mute' : 'Unmute';
  const [from, to] = [settingText(command.kind, before), afterText(command, before)];
  return (from === to ? `${to} again` : `${from} to ${to}`) + (heldBy ? ` · ${heldBy}` : '');
}

export const groupLabelOf = ({ status, reason }: BulkItem): string =>
  reason === 'already-set'
    ? REASON_LABELS[reason]
    : reason
      ? `Left out: ${REASON_LABELS[reason].toLowerCase()}`
      : STATUS_LABELS[status];

const CSV_HEADINGS = ['Player', 'Id', 'Before', 'After', 'Outcome', 'Cause', 'Sent (UTC)'];

const csvRowsOf = (run: BulkRun) =>
  run.items.map((item) => {
    const { player, before, command, cause, status, sentAtMs } = item;
    const kind = kindOfItem(run, item);
    return [
      player.title,
      playerKey(player),
      kind && settingText(kind, before),
      command && afterText(command, before),
      groupLabelOf(item),
      (status !== 'confirmed' && cause) || item.heldBy,
      sentAtMs && new Date(sentAtMs),
    ];
  });

export const runCsv = (run: BulkRun): string => toCsv([CSV_HEADINGS, ...csvRowsOf(run)]);

/** A row for each player of each change. */
export const runsCsv = (runs: BulkRun[]): string =>
  toCsv([
    ['Change', 'Started (UTC)', ...CSV_HEADINGS],
    ...runs.flatMap((run) =>
      csvRowsOf(run).map((row) => [run.title, new Date(run.startedAtMs), ...row]),
    ),
  ]);

const MOST_RANGES_NAMED = 3;

/** For a preview: how many players will not get the volume that was asked for, and why. */
export function heldNoteOf(items: BulkItem[]): string | null {
  const reasons = items.flatMap(({ heldBy }) => heldBy ?? []);
  if (!reasons.length) return null;
  const distinct = [...new Set(reasons)];
  const who =
    reasons.length === 1
      ? '1 room stays within its volume range'
      : `${formatNumber(reasons.length)} rooms stay within their volume ranges`;
  const more = distinct.length > MOST_RANGES_NAMED ? ', among others' : '';
  return `${who}: ${distinct.slice(0, MOST_RANGES_NAMED).join('; ')}${more}.`;
}

const MOST_ROOMS_NAMED = 3;

const whyOf = (item: BulkItem) =>
  item.status === 'timed-out' && !item.cause ? STATUS_LABELS[item.status] : changeText(item);

const roomLinesOf = (items: BulkItem[]): string[] =>
  [...new Set(items.map((item) => `${roomNameIn(item)}: ${whyOf(item)}`))].slice(
    0,
    MOST_ROOMS_NAMED,
  );

export const heldRoomsOf = (items: BulkItem[]): string[] =>
  roomLinesOf(items.filter(({ heldBy }) => heldBy));

/** Why rooms did not change, or why a scene did not set them as it was saved. */
export const missedRoomsOf = (run: BulkRun): string[] =>
  roomLinesOf([
    ...run.items.filter(isFailed),
    ...missedItemsOf(run),
    ...run.items.filter(({ setting, heldBy }) => setting && heldBy),
  ]);
