import type { Gap, Play } from '../../contract/autopilot/history';
import { wallTimeIn } from '../schedules/wording';
import { matcherFor, searchable } from '../shared/search';
import { MINUTE_MS } from '../shared/time-units';

/** For a track whose length was not reported. */
const ASSUMED_LENGTH_S = 600;
const AROUND_MS = 15 * MINUTE_MS;

export const GAP_LABELS: Record<Gap['cause'], string> = {
  offline: 'The player was offline',
  unknown: 'Not recorded',
  silent: 'No track was reported',
};

/** One day of one room. Its plays are newest first. */
export interface RoomDay {
  day: string;
  timeZone: string;
  plays: Play[];
  gaps: Gap[];
}

export function spanOf({ startedAt, durationS }: Play): [fromMs: number, toMs: number] {
  const fromMs = Date.parse(startedAt);
  return [fromMs, fromMs + (durationS ?? ASSUMED_LENGTH_S) * 1000];
}

/** A line of a room's day. `time` is on the store's wall, as `19:40`. */
export type DayLine = { fromMs: number; toMs: number; time: string } & (
  { play: Play } | { gap: Gap }
);

/** Newest first. A track lasts until the next line starts, since it may have been skipped. */
export function linesOf({ plays, gaps, timeZone }: RoomDay): DayLine[] {
  const lineAt = ([fromMs, toMs]: [number, number]) => ({
    fromMs,
    toMs,
    time: wallTimeIn(timeZone, fromMs).slice(11),
  });
  return [
    ...plays.map((play) => ({ ...lineAt(spanOf(play)), play })),
    ...gaps.map((gap) => ({ ...lineAt([Date.parse(gap.from), Date.parse(gap.to)]), gap })),
  ]
    .sort((a, b) => b.fromMs - a.fromMs)
    .map((line, index, lines) => ({ ...line, toMs: lines[index - 1]?.fromMs ?? line.toMs }));
}

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** The lines within a quarter of an hour of a time on the wall, and the one that was under way then. */
export function linesAround(
  lines: DayLine[],
  time: string,
): { lines: DayLine[]; current?: DayLine } {
  const near = lines.find((line) => line.time <= time) ?? lines.at(-1);
  if (!near) return { lines };
  const atMs =
    near.fromMs - (near.fromMs % MINUTE_MS) + (minutesOf(time) - minutesOf(near.time)) * MINUTE_MS;
  return {
    lines: lines.filter(
      ({ fromMs, toMs }) => fromMs <= atMs + AROUND_MS && toMs > atMs - AROUND_MS,
    ),
    current:
      near.time === time ? near : lines.find(({ fromMs, toMs }) => fromMs <= atMs && atMs < toMs),
  };
}

export function linesMatching(lines: DayLine[], query: string): DayLine[] {
  const matches = matcherFor(query);
  return lines.filter(
    (line) => 'play' in line && matches(searchable(line.play.title, line.play.artist)),
  );
}
