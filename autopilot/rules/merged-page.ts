import type { Span } from './spans';

/** Where a page starts: at this moment, past `skip` lines of this log and all of those before it. */
export interface Position {
  atMs: number;
  log: number;
  skip: number;
}

export interface Found<Line> {
  /** Newest first, and in the same order each time. */
  lines: Line[];
  /** It gave up here, short of the span's start. */
  searchedToMs?: number;
}

export const mapFound = <Row, Line>(
  found: Found<Row>,
  lineOf: (row: Row) => Line,
): Found<Line> => ({
  ...found,
  lines: found.lines.map(lineOf),
});

/** Reads up to `most` lines of a span. `skip` never reaches beyond the span's last moment. */
export type LogReader<Line> = (span: Span, skip: number, most: number) => Promise<Found<Line>>;

export const positionText = ({ atMs, log, skip }: Position): string => `${atMs}.${log}.${skip}`;

export function positionIn(text: string): Position {
  const [atMs = 0, log = 0, skip = 0] = text.split('.').map(Number);
  return { atMs, log, skip };
}

/**
 * One page of several logs as one, newest first. A deep page costs no more than the first, and a
 * line that is added meanwhile moves none. Each log is read only as far back as can still matter.
 */
export async function mergedPage<Line extends { at: string }>(
  logs: LogReader<Line>[],
  [fromMs, toMs]: Span,
  size: number,
  start: Position = { atMs: toMs, log: 0, skip: 0 },
): Promise<Found<Line> & { next: Position | null }> {
  let merged: { line: Line; atMs: number; log: number }[] = [];
  let searchedToMs = fromMs;
  for (const [log, read] of logs.entries()) {
    const floorMs = Math.max(searchedToMs, (merged[size]?.atMs ?? -1) + 1);
    const endMs = Math.min(toMs, log < start.log ? start.atMs : start.atMs + 1);
    if (floorMs >= endMs) continue;
    const found = await read([floorMs, endMs], log === start.log ? start.skip : 0, size + 1);
    searchedToMs = Math.max(searchedToMs, Math.ceil(found.searchedToMs ?? fromMs));
    merged = [...merged, ...found.lines.map((line) => ({ line, log, atMs: Date.parse(line.at) }))]
      .filter(({ atMs }) => atMs >= searchedToMs)
      .sort((a, b) => b.atMs - a.atMs)
      .slice(0, size + 1);
  }

  const [page, following] = [merged.slice(0, size), merged[size]];
  const lines = page.map(({ line }) => line);
  if (following) {
    const isBeside = ({ atMs, log }: Omit<Position, 'skip'>) =>
      atMs === following.atMs && log === following.log;
    const skip = page.filter(isBeside).length + (isBeside(start) ? start.skip : 0);
    return { lines, next: { atMs: following.atMs, log: following.log, skip } };
  }
  return searchedToMs > fromMs
    ? { lines, searchedToMs, next: { atMs: searchedToMs - 1, log: 0, skip: 0 } }
    : { lines, next: null };
}
