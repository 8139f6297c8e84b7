import { clippedTo, overlapMs, without, type Span } from './spans';
import type { UptimeRow } from './uptime';
import type { Spell, Watch } from './watch';

/** What one reader may know of one player's ups and downs. */
export interface Timeline {
  known: Span[];
  /** One that still lasts ends at Infinity. */
  outages: Span[];
}

export function timelineOf(watch: Watch | undefined, spells: Spell[], sinceMs: number): Timeline {
  const spansOf = (wanted: Spell['kind']) =>
    spells.filter(({ kind }) => kind === wanted).map(({ span }) => span);
  const [firstMs, latestMs] = watch?.known ?? [0, 0];
  const lasting: Span[] = watch?.downSinceMs === undefined ? [] : [[watch.downSinceMs, Infinity]];
  return {
    known: without([Math.max(firstMs, sinceMs), latestMs], spansOf('unknown')),
    outages: [...spansOf('outage').filter(([, toMs]) => toMs > sinceMs), ...lasting],
  };
}

/** Time that is not known counts neither up nor down, even in the middle of an outage. */
export function uptimeIn(
  { known, outages }: Timeline,
  windows: Span[],
): Omit<UptimeRow, 'player' | 'timeZone'> {
  const secondsIn = (spans: Span[]) =>
    windows.map((window) => Math.round(overlapMs(spans, window) / 1000));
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
