/** A stretch of time, in epoch milliseconds. */
export type Span = [fromMs: number, toMs: number];

export function overlapMs(spans: Span[], [fromMs, toMs]: Span): number {
  let total = 0;
  // Taking each pair apart would triple the time of a fleet's uptime table.
  for (const span of spans)
    total += Math.max(Math.min(span[1], toMs) - Math.max(span[0], fromMs), 0);
  return total;
}

/** What is left of a span, in order. */
export function without([fromMs, toMs]: Span, holes: Span[]): Span[] {
  const left: Span[] = [];
  let atMs = fromMs;
  for (const [from, to] of [...holes].sort(([a], [b]) => a - b)) {
    left.push([atMs, Math.min(from, toMs)]);
    atMs = Math.max(atMs, to);
  }
  left.push([atMs, toMs]);
  return left.filter(([from, to]) => from < to);
}

/** The parts of the spans that lie inside the frame. */
export const clippedTo = (spans: Span[], [fromMs, toMs]: Span): Span[] =>
  spans
    .filter(([from, to]) => from < toMs && to > fromMs)
    .map(([from, to]) => [Math.max(from, fromMs), Math.min(to, toMs)]);
