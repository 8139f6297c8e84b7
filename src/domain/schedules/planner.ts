import type { CommandKind } from '../playback/command';
import type { VolumeRange } from '../playback/volume-range';
import { playerKey, type Player } from '../players/player';
import type { Occurrence } from './occurrences';
import { isSameValue, valueIn, type Plan, type Value } from './plan';
import { instantOf } from './time-zone';
import { wallMinuteOf, wallText } from './wall-time';

export const hasEnded = (plan: Plan, zone: string, nowMs: number): boolean =>
  plan.kind === 'event' && instantOf(wallMinuteOf(plan.end), zone) <= nowMs;

/** What the plans ask of one setting. */
export interface Wanted {
  /** Changes at each boundary, and when an edit changes the value. */
  cause: string;
  planId: string;
  name: string;
  value: Value;
  /** When its block or event began. */
  fromMs: number;
  /** When another value, or none, takes over. Blocks that touch and agree count as one. */
  untilMs: number;
  keeps?: boolean;
}

const isRunningAt =
  (atMs: number) =>
  ({ fromMs, toMs }: Occurrence) =>
    fromMs <= atMs && atMs < toMs;

/** The volumes that all of a room's plans allow, and the run behind each end. */
export interface HeldRange extends VolumeRange {
  minBy: Occurrence;
  maxBy: Occurrence;
}

/** A range that shares no volume with those of wider plans counts for nothing. */
export function rangeAt(runs: Occurrence[], atMs: number): HeldRange | null {
  let held: HeldRange | null = null;
  for (const run of runs) {
    if (!run.range || !isRunningAt(atMs)(run)) continue;
    const { min, max } = run.range;
    held ??= { min, max, minBy: run, maxBy: run };
    if (min > held.max || max < held.min) continue;
    if (min > held.min) Object.assign(held, { min, minBy: run });
    if (max < held.max) Object.assign(held, { max, maxBy: run });
  }
  return held;
}

/** Each time after this one at which a run starts or ends, in order. */
export const boundariesAfter = (runs: Occurrence[], atMs: number): number[] =>
  [...new Set(runs.flatMap(({ fromMs, toMs }) => [fromMs, toMs]))]
    .filter((ms) => ms > atMs && ms < Infinity)
    .sort((a, b) => a - b);

/** The first of those, without the cost of the rest. Infinity if there is none. */
export function boundaryAfter(runs: Occurrence[], atMs: number): number {
  let soonest = Infinity;
  for (const { fromMs, toMs } of runs)
    if (toMs > atMs) soonest = Math.min(soonest, fromMs > atMs ? fromMs : toMs);
  return soonest;
}

/** What a room should play, by `runsInRoom`. Null where nothing sets this kind. */
export function wantedAt(
  occurrences: Occurrence[],
  kind: CommandKind,
  atMs: number,
): Wanted | null {
  const setters = occurrences.filter(({ sound }) => valueIn(sound, kind) !== undefined);
  const ranges = kind === 'volume' ? occurrences.filter(({ range }) => range) : [];
  function valueAt(ms: number) {
    const value = valueIn(setters.find(isRunningAt(ms))?.sound ?? {}, kind);
    const range = typeof value === 'number' && rangeAt(ranges, ms);
    return range ? Math.min(Math.max(value, range.min), range.max) : value;
  }
  const [winner, value] = [setters.find(isRunningAt(atMs)), valueAt(atMs)];
  if (!winner || value === undefined) return null;
  const runs = [...setters, ...ranges];
  let untilMs = boundaryAfter(runs, atMs);
  while (isSameValue(valueAt(untilMs), value)) untilMs = boundaryAfter(runs, untilMs);
  const { planId, name, start, fromMs } = winner;
  return {
    cause: `${planId} ${wallText(start)} ${value}`,
    planId,
    name,
    value,
    fromMs,
    untilMs,
    ...(winner.sound.keeps && { keeps: true }),
  };
}

/** What was asked for between two times, and has ended by the second. */
export function endedBetween(
  occurrences: Occurrence[],
  kind: CommandKind,
  fromMs: number,
  toMs: number,
) {
  const firstMs = boundaryAfter(occurrences, fromMs);
  if (firstMs >= toMs) return [];
  const current = [fromMs, toMs].map((ms) => wantedAt(occurrences, kind, ms)?.cause);
  const ended = new Map<string, Wanted & { dueAtMs: number }>();
  for (let dueAtMs = firstMs; dueAtMs < toMs; dueAtMs = boundaryAfter(occurrences, dueAtMs)) {
    const wanted = wantedAt(occurrences, kind, dueAtMs);
    if (wanted && !current.includes(wanted.cause) && !ended.has(wanted.cause))
      ended.set(wanted.cause, { ...wanted, dueAtMs });
  }
  return [...ended.values()];
}

/** A player's store, which has one time zone and one set of hours. */
export const placeKeyOf = (player: Player): string =>
  player.locationId ?? `player-${playerKey(player)}`;
