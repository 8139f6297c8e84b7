import { ONLINE_WITHIN_S, playerState, type Player } from '../../src/domain/players/player';
import { spansOf, type ApiOutage } from './api-outage';
import { overlapMs } from './spans';

/** What one list proves of one player. Times are on the API's clock. */
export interface Presence {
  /** `unclear`: pending, shut down, without a check-in, or silent only while the API was. */
  state: 'up' | 'down' | 'unclear';
  atMs: number;
  checkinMs: number;
  /** Since its check-in, leaving out the time when the API could not have heard one. */
  silentMs: number;
}

export function presenceOf(player: Player, apiOutage?: ApiOutage): Presence {
  const { reportedAtS, lastCheckin, receivedAtMs } = player;
  const [atMs, checkinMs] = [reportedAtS * 1000, (lastCheckin ?? 0) * 1000];
  const ageMs = atMs - checkinMs;
  const silentMs =
    ageMs - overlapMs(spansOf(apiOutage, receivedAtMs), [receivedAtMs - ageMs, receivedAtMs]);
  const state = playerState(player);
  const isDown = state === 'offline' && lastCheckin !== null && silentMs > ONLINE_WITHIN_S * 1000;
  return {
    state: isDown ? 'down' : state === 'online' ? 'up' : 'unclear',
    atMs,
    checkinMs,
    silentMs,
  };
}
