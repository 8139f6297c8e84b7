import { PASS_LIMITS } from '../../src/domain/passes/pass';
import type { DatedEvent } from '../../src/domain/schedules/plan';
import { wallMsAt } from '../../src/domain/schedules/time-zone';
import { wallText } from '../../src/domain/schedules/wall-time';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Span } from './spans';
import type { StoredPass } from './stored-pass';

/** The id of a pass's mute or mix starts with this and the pass's id. */
export const PASS_EVENT_PREFIX = 'pass.';
/** A one-time change that is over still matters for this long, since it may have ended a pass's mix. */
export const LONGEST_PASS_EVENT_MS = PASS_LIMITS.mixMinutes * MINUTE_MS;
/** More than any change of the clocks, in minutes. */
const MARGIN = 120;

export const passIdIn = (planId = ''): string | undefined =>
  planId.startsWith(PASS_EVENT_PREFIX) ? planId.split('.')[1] : undefined;

/** It runs by its instants. Its times on the wall, in its link's zone, only let storage find it. */
export function passEvent(
  { id, name }: StoredPass,
  player: string,
  sound: { muted: true } | { mix: string },
  [fromMs, toMs]: Span,
  { timeZone, serial }: { timeZone: string; serial: string },
): DatedEvent {
  const minuteAt = (ms: number) => Math.floor(wallMsAt(ms, timeZone) / MINUTE_MS);
  return {
    kind: 'event',
    id: `${PASS_EVENT_PREFIX}${id}.${serial}`,
    name,
    players: [player],
    start: wallText(minuteAt(fromMs) - MARGIN),
    end: wallText(minuteAt(toMs) + MARGIN),
    byPass: { fromMs, toMs },
    ...sound,
  };
}

/** The rest of it, as a one-time change, which has no way back. Its new id makes that a boundary. */
export const keptEvent = (event: DatedEvent, fromMs: number): DatedEvent => ({
  ...event,
  id: `${event.id}.kept`,
  keeps: true,
  byPass: { fromMs, toMs: event.byPass?.toMs ?? fromMs },
});
