import type { UptimeRow } from '../../src/contract/autopilot/history';
import type { HistoryCursor, TimeRange } from './history-cursor';
import { clippedTo, overlapMs, without, type Span } from './spans';

/** What one reader may know of one player's ups and downs. */
export interface Timeline {
  known: Span[];
  /** One that still lasts ends at Infinity. */
  outages: Span[];
}

export function timelineOf(
  cursor: HistoryCursor | undefined,
  ranges: TimeRange[],
  sinceMs: number,
  hidden: Span[] = [],
): Timeline {
  const spansOf = (wanted: TimeRange['kind']) =>
    ranges.filter(({ kind }) => kind === wanted).map(({ span }) => span);
  const [firstMs, latestMs] = cursor?.known ?? [0, 0];
  const lasting: Span[] = cursor?.downSinceMs === undefined ? [] : [[cursor.downSinceMs, Infinity]];
  const isVisible = ([, endMs]: Span) =>
    endMs > sinceMs && !hidden.some(([fromMs, toMs]) => fromMs < endMs && endMs < toMs);
  return {
    known: without([Math.max(firstMs, sinceMs), latestMs], [...spansOf('unknown'), ...hidden]),
    outages: [...spansOf('outage').filter(isVisible), ...lasting],
  };
}

/** `days` has each day's time that counts. Time that is not known counts neither up nor down, even in the middle of an outage. */
export function uptimeIn(
  { known, outages }: Timeline,
  days: Span[][],
): Omit<UptimeRow, 'player' | 'timeZone'> {
  const secondsIn = (spans: Span[]) =>
    days.map((day) =>
      Math.round(day.reduce((ms, window) => ms + overlapMs(spans, window), 0) / 1000),
    );
  const windows = days.flat();
  const parts = outages.map((outage) => clippedTo(known, outage));
  const lengthsMs = parts.map((spans) =>
    spans.reduce((total, span) => total + overlapMs(windows, span), 0),
  );
  return {
    knownS: secondsIn(known),
    downS: secondsIn(parts.flat()),
    outages: lengthsMs.filter(Boolean).length,
    longestS: Math.round(Math.max(0, ...lengthsMs) / 1000),
  };
}
