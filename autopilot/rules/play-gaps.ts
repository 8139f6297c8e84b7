import type { Gap, Play } from '../../src/contract/autopilot/history';
import { spanOf } from '../../src/domain/history/plays';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { clippedTo, overlapMs, without, type Span } from './spans';
import type { Timeline } from './timeline';

/** A pause between two tracks that is shorter than this is no gap. */
const SHORTEST_GAP_MS = 2 * MINUTE_MS;
/** Where no track accounts for the time, each with the cause that explains most of it. */
export function gapsIn(window: Span, plays: Play[], { known, outages }: Timeline): Gap[] {
  return without(window, plays.map(spanOf))
    .filter(([fromMs, toMs]) => toMs - fromMs >= SHORTEST_GAP_MS)
    .map((gap) => {
      const halfMs = (gap[1] - gap[0]) / 2;
      const seen = clippedTo(known, gap);
      const downMs = seen.reduce((total, span) => total + overlapMs(outages, span), 0);
      const seenMs = overlapMs(seen, gap);
      const cause = seenMs < halfMs ? 'unknown' : downMs >= seenMs / 2 ? 'offline' : 'silent';
      return { from: isoOf(gap[0]), to: isoOf(gap[1]), cause };
    });
}
