import { filter, map, race, take, type Observable } from 'rxjs';
import { isSamePlayer, type Player } from '../domain/player';
import { trackKey } from '../domain/track';
import type { Clock } from '../ports/clock';
import type { NowPlaying } from './now-playing';

const OVERLAY_LIMIT_MS = 60_000;

/** Emits once, when `player` no longer plays the track it had, or is no longer selected. */
export const movedOnFrom = (player: Player, nowPlaying: NowPlaying): Observable<unknown> =>
  nowPlaying.state$.pipe(
    filter(
      ({ player: now }) =>
        !isSamePlayer(now, player) || trackKey(now?.track) !== trackKey(player.track),
    ),
    take(1),
  );

/** How an overlay that waits for the next track ends. */
export const nextTrackOrTimeout = (player: Player, nowPlaying: NowPlaying, clock: Clock) =>
  race(
    movedOnFrom(player, nowPlaying).pipe(map(() => 'moved-on' as const)),
    clock.after(OVERLAY_LIMIT_MS).pipe(map(() => 'timed-out' as const)),
  );
