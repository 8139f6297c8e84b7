import type { CommandKind } from '../playback/command';
import { playerKey, type Player } from '../players/player';
import { DAY_MS } from '../shared/time-units';
import { minutesIn } from './clashes';
import { isSameValue, valueIn, type Block, type Plan, type Sound, type Value } from './plan';
import { instantOf } from './time-zone';
import {
  DAY_MINUTES,
  minuteOfDay,
  wallMinuteOf,
  wallText,
  weekdayOf,
  type WallMinute,
} from './wall-time';

/** A block lasts a day at most, and a wall clock is less than a day from UTC. */
const MARGIN_DAYS = 2;

/** One run of a block, or an event, in one time zone. */
export interface Occurrence {
  planId: string;
  name: string;
  isEvent: boolean;
  sound: Sound & { keeps?: boolean };
  /** Its start on the wall, which tells it from the block's other runs. */
  start: string;
  fromMs: number;
  toMs: number;
}

/** People write 23:59 for the day's end, so such a block touches one that starts at midnight. */
function endOf(block: Block, end: WallMinute, blocks: Block[]): WallMinute {
  const startsNext = (next: Block) =>
    next.start === '00:00' && next.days.includes(weekdayOf((end + 1) / DAY_MINUTES));
  return block.end === '23:59' && blocks.some(startsNext) ? end + 1 : end;
}

/** Those that are running at some time in the window. */
export function occurrencesOf(
  plan: Plan,
  zone: string,
  fromMs: number,
  toMs: number,
): Occurrence[] {
  const between = (
    sound: Sound & { name?: string },
    start: WallMinute,
    end: WallMinute,
  ): Occurrence => ({
    planId: plan.id,
    name: sound.name || plan.name,
    isEvent: plan.kind === 'event',
    sound,
    start: wallText(start),
    fromMs: instantOf(start, zone),
    toMs: instantOf(end, zone),
  });
  const firstDay = Math.floor(fromMs / DAY_MS) - MARGIN_DAYS;
  const days = Array.from(
    { length: Math.ceil(toMs / DAY_MS) + 1 - firstDay },
    (_, index) => firstDay + index,
  );
  const all =
    plan.kind === 'event'
      ? [between(plan, wallMinuteOf(plan.start), wallMinuteOf(plan.end))]
      : plan.blocks.flatMap((block) => {
          const [first, minutes] = [minuteOfDay(block.start), minutesIn(block)];
          return days
            .filter((day) => block.days.includes(weekdayOf(day)))
            .map((day) => day * DAY_MINUTES + first)
            .map((start) => between(block, start, endOf(block, start + minutes, plan.blocks)));
        });
  return all.filter((run) => run.fromMs < run.toMs && run.toMs > fromMs && run.fromMs < toMs);
}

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

function winnerAt(runs: Occurrence[], atMs: number): Occurrence | undefined {
  const running = runs.filter(({ fromMs, toMs }) => fromMs <= atMs && atMs < toMs);
  return running.find(({ isEvent }) => isEvent) ?? running[0];
}

/** Each time after this one at which a run starts or ends, in order. */
export const boundariesAfter = (runs: Occurrence[], atMs: number): number[] =>
  [...new Set(runs.flatMap(({ fromMs, toMs }) => [fromMs, toMs]))]
    .filter((ms) => ms > atMs)
    .sort((a, b) => a - b);

/** The first of those, without the cost of the rest. Infinity if there is none. */
export function boundaryAfter(runs: Occurrence[], atMs: number): number {
  let soonest = Infinity;
  for (const { fromMs, toMs } of runs)
    if (toMs > atMs) soonest = Math.min(soonest, fromMs > atMs ? fromMs : toMs);
  return soonest;
}

/** An event wins over a weekly block. Null where neither sets this kind. */
export function wantedAt(
  occurrences: Occurrence[],
  kind: CommandKind,
  atMs: number,
): Wanted | null {
  const runs = occurrences.filter(({ sound }) => valueIn(sound, kind) !== undefined);
  const winner = winnerAt(runs, atMs);
  const value = winner && valueIn(winner.sound, kind);
  if (!winner || value === undefined) return null;
  const differsAt = (ms: number) =>
    !isSameValue(valueIn(winnerAt(runs, ms)?.sound ?? {}, kind), value);
  let untilMs = boundaryAfter(runs, atMs);
  while (!differsAt(untilMs)) untilMs = boundaryAfter(runs, untilMs);
  const { planId, name, start, fromMs } = winner;
  return {
    cause: `${planId} ${start} ${value}`,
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

/** Where a player's time zone is kept: one for each location. */
export const placeKeyOf = (player: Player): string =>
  player.locationId ?? `player-${playerKey(player)}`;
