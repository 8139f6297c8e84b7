// A run as it is stored. Items are lists, and what they have in common is stored once.
import { asCommand, type Command } from '../playback/command';
import { asMixTerms, type MixTerms } from '../playback/mix-terms';
import { asPlayerRef } from '../players/saved-player';
import { REASON_LABELS } from './bulk-report';
import { STATUS_LABELS, type BulkItem, type BulkRun } from './bulk-run';
import { asScene } from './scene';
import { asVolumeRange } from '../playback/stored-range';

const LATEST_DATE_MS = 8.64e15;

type PackedItem = [
  typeId: number,
  foreignId: string,
  title: string,
  common: number,
  mixIdBefore: string | null,
  mixIdAfter: string | null,
  sentAfterMs: number | null,
  checkinAfterS: number | null,
  earlierMix?: MixTerms,
];

const withMixId = (command: Command | null, mixId: string | null): Command | null =>
  command?.kind === 'mix'
    ? { ...command, playback: { ...command.playback, mixId: mixId ?? '' } }
    : command;

export function packRun({ items, pause, ...run }: BulkRun) {
  const places = new Map<string, number>();
  const packed = items.map(
    ({ player, before, command, sentAtMs, checkinAfterS, earlierMix, ...rest }): PackedItem => {
      // Each zone has its own id for a mix, so the ids stay with the item.
      const common = JSON.stringify({
        ...rest,
        before: { ...before, mixId: null },
        command: withMixId(command, null),
      });
      const place = places.get(common) ?? places.size;
      places.set(common, place);
      const mixId = command?.kind === 'mix' ? command.playback.mixId : null;
      const sentAfterMs = sentAtMs === undefined ? null : sentAtMs - run.startedAtMs;
      const own: PackedItem = [
        player.typeId,
        player.foreignId,
        player.title,
        place,
        before.mixId,
        mixId,
        sentAfterMs,
        checkinAfterS ?? null,
      ];
      if (earlierMix) own[8] = earlierMix;
      return own;
    },
  );
  return {
    ...run,
    shared: [...places.keys()].map((text): unknown => JSON.parse(text)),
    items: packed,
  };
}

const isText = (value: unknown) => typeof value === 'string';
const orNull = (value: unknown, fits: (value: unknown) => boolean) => value == null || fits(value);
const isKeyOf = (labels: object) => (value: unknown) =>
  isText(value) && Object.hasOwn(labels, value);

function unpackItem(packed: unknown, shared: unknown[], startedAtMs: number): BulkItem | null {
  if (!Array.isArray(packed)) return null;
  const [typeId, foreignId, title, common, mixId, mixIdAfter, sentAfterMs, checkinAfterS, terms] =
    packed as PackedItem;
  const { before, command, status, reason, cause, setting, heldBy } = Object(
    Number.isInteger(common) && shared[common],
  );
  const isWhole =
    asPlayerRef({ typeId, foreignId }) &&
    [title, before?.mixName].every(isText) &&
    [mixId, mixIdAfter, cause].every((value) => orNull(value, isText)) &&
    [before.volume, sentAfterMs, checkinAfterS].every((value) => orNull(value, Number.isFinite)) &&
    isKeyOf(STATUS_LABELS)(status) &&
    orNull(reason, isKeyOf(REASON_LABELS));
  if (!isWhole) return null;
  return {
    player: { typeId, foreignId, title },
    ...(['volume', 'mix'].includes(setting) && { setting }),
    before: { ...before, mixId },
    earlierMix: asMixTerms(terms),
    command: withMixId(asCommand(command), mixIdAfter),
    status,
    reason,
    ...(isText(heldBy) && { heldBy }),
    cause,
    sentAtMs: sentAfterMs == null ? undefined : startedAtMs + sentAfterMs,
    checkinAfterS: checkinAfterS ?? undefined,
  };
}

function asAction(stored: unknown): BulkRun['action'] {
  const { kind, name, duration, shuffle } = Object(stored);
  if (kind === 'daily') return { kind };
  if (kind === 'scene') return asScene(stored);
  const range = asVolumeRange(stored);
  if (kind === 'range') return range && { kind, ...range };
  if (kind === 'mix')
    return isText(name) && isText(duration)
      ? { kind, name, duration, shuffle: shuffle === true }
      : null;
  const command = asCommand(stored);
  return command?.kind === 'mix' ? null : command;
}

export function unpackRun(stored: unknown): BulkRun | null {
  const { shared, items: packed, action, ...run } = Object(stored);
  const hasHead =
    isText(run.id) &&
    isText(run.title) &&
    Number.isFinite(run.startedAtMs) &&
    Math.abs(run.startedAtMs) < LATEST_DATE_MS;
  if (!hasHead || !Array.isArray(shared) || !Array.isArray(packed)) return null;
  const items = packed.flatMap((item) => unpackItem(item, shared, run.startedAtMs) ?? []);
  return items.length === packed.length
    ? { ...run, action: asAction(action), items, pause: null }
    : null;
}
