import { ONLINE_WITHIN_S, playerState, type Player } from '../players/player';
import { MINUTE_MS } from '../shared/time-units';
import { overlapMs, type Span } from './spans';

const RELAPSE_MS = 5 * MINUTE_MS;

/** When a link could not read its list, on Autopilot's clock. It has no end while it lasts. */
export interface Blindness {
  fromMs: number;
  toMs?: number;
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

/** A link's latest blindness, after a read that did or did not show any player. */
export function blindnessAfter(
  before: Blindness | undefined,
  hasSeen: boolean,
  nowMs: number,
): Blindness | undefined {
  const lasts = before && before.toMs === undefined;
  if (hasSeen) return lasts ? { ...before, toMs: nowMs } : before;
  // A service that is coming back often fails once more, before every player has checked in.
  const isRelapse =
    before?.toMs !== undefined &&
    nowMs - before.toMs < RELAPSE_MS &&
    before.toMs - before.fromMs > RELAPSE_MS;
  return lasts ? before : { fromMs: isRelapse ? before.fromMs : nowMs };
}

export function sightingOf(player: Player, blindness?: Blindness): Sighting {
  const { reportedAtS, lastCheckin, receivedAtMs } = player;
  const [atMs, checkinMs] = [reportedAtS * 1000, (lastCheckin ?? 0) * 1000];
  const blind: Span[] = blindness ? [[blindness.fromMs, blindness.toMs ?? receivedAtMs]] : [];
  const ageMs = atMs - checkinMs;
  const silentMs = ageMs - overlapMs(blind, [receivedAtMs - ageMs, receivedAtMs]);
  const state = playerState(player);
  const isDown = state === 'offline' && lastCheckin !== null && silentMs > ONLINE_WITHIN_S * 1000;
  return {
    state: isDown ? 'down' : state === 'online' ? 'up' : 'unclear',
    atMs,
    checkinMs,
    silentMs,
  };
}
