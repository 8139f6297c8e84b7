import { ONLINE_WITHIN_S, playerState, type Player } from '../players/player';
import { DAY_MS } from '../shared/time-units';
import { overlapMs, type Span } from './spans';

const EARLIER_KEPT = 5;

/** When a link could not read its list, on Autopilot's clock. It has no end while it lasts. */
export interface Blindness {
  fromMs: number;
  toMs?: number;
  /** The longest of the day before. A service that is coming back often fails once more. */
  earlier?: Span[];
}

/** What one list proves of one player. Times are on the API's clock. */
export interface Sighting {
  /** `unclear`: pending, shut down, without a check-in, or silent only while the API was. */
  state: 'up' | 'down' | 'unclear';
  atMs: number;
  checkinMs: number;
  /** Since its check-in, leaving out the time when the API could not have heard one. */
  silentMs: number;
}

const spansOf = (blindness: Blindness | undefined, nowMs: number): Span[] =>
  blindness ? [[blindness.fromMs, blindness.toMs ?? nowMs], ...(blindness.earlier ?? [])] : [];

export const lasting = (blindness: Blindness | undefined): Blindness | undefined =>
  blindness?.toMs === undefined ? blindness : undefined;

/** A link's latest blindness, after a read that did or did not show any player. */
export function blindnessAfter(
  before: Blindness | undefined,
  hasSeen: boolean,
  nowMs: number,
): Blindness | undefined {
  const current = lasting(before);
  if (hasSeen) return current ? { ...current, toMs: nowMs } : before;
  if (current) return current;
  const earlier = spansOf(before, nowMs)
    .filter(([, toMs]) => nowMs - toMs < DAY_MS)
    .sort(([fromA, toA], [fromB, toB]) => toB - fromB - (toA - fromA));
  return { fromMs: nowMs, earlier: earlier.slice(0, EARLIER_KEPT) };
}

export function sightingOf(player: Player, blindness?: Blindness): Sighting {
  const { reportedAtS, lastCheckin, receivedAtMs } = player;
  const [atMs, checkinMs] = [reportedAtS * 1000, (lastCheckin ?? 0) * 1000];
  const ageMs = atMs - checkinMs;
  const silentMs =
    ageMs - overlapMs(spansOf(blindness, receivedAtMs), [receivedAtMs - ageMs, receivedAtMs]);
  const state = playerState(player);
  const isDown = state === 'offline' && lastCheckin !== null && silentMs > ONLINE_WITHIN_S * 1000;
  return {
    state: isDown ? 'down' : state === 'online' ? 'up' : 'unclear',
    atMs,
    checkinMs,
    silentMs,
  };
}
