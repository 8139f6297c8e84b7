import { filter, take, type Observable } from 'rxjs';
import { isSamePlayer, type Player } from '../domain/player';
import { trackKey } from '../domain/track';
import type { NowPlaying } from './now-playing';

/** How long the skip and mix overlays wait for the next track. */
export const OVERLAY_LIMIT_MS = 60_000;

/** Emits once, when `player` no longer plays the track it had, or is no longer selected. */
export const movedOnFrom = (player: Player, nowPlaying: NowPlaying): Observable<unknown> =>
  nowPlaying.state$.pipe(
    filter(
      ({ player: now }) =>
        !isSamePlayer(now, player) || trackKey(now?.track) !== trackKey(player.track),
    ),
    take(1),
  );
