import { filter, map, merge, of, switchMap, take, takeUntil, tap, type Observable } from 'rxjs';
import { isSamePlayer, playerKey, remainingMs, type Player } from '../../domain/players/player';
import { trackKey } from '../../domain/players/track';
import { valueOf } from '../../domain/shared/remote';
import type { Clock } from '../../ports/clock';
import type { PlayerReports } from '../players/player-reports';
import type { ShownPlayer } from '../players/shown-player';
import { settled } from '../shared/stream';

const OVERLAY_LIMIT_MS = 60_000;
const FRESH_FOR_MS = 2000;

/** The wait of the skip and mix overlays for a player to act. */
export class PlayerWait {
  constructor(
    private readonly reports: PlayerReports,
    private readonly shown: ShownPlayer,
    private readonly clock: Clock,
  ) {}

  /** Reads the player again, unless its report has only just come and its track has time left. */
  isStillOnTrack(player: Player): Observable<boolean> {
    const now = this.clock.now();
    const isFresh = now - player.receivedAtMs < FRESH_FOR_MS && remainingMs(player, now) !== 0;
    return isFresh
      ? of(true)
      : this.reports.one(player).pipe(map((latest) => !latest || !hasNewTrack(latest, player)));
  }

  /** Emits once, when `player` no longer plays the track it had, or is no longer shown. */
  movedOn(player: Player): Observable<unknown> {
    return this.shown.state$.pipe(
      filter(({ player: now }) => !now || !isSamePlayer(now, player) || hasNewTrack(now, player)),
      take(1),
    );
  }

  /**
   * Completes silently once a report shows the player on a new track, and `isRight`. After a minute
   * it calls `onOverdue`, looks once more, and emits what it then finds, which may be nothing.
   */
  unlessStarted(
    player: Player,
    onOverdue: () => void,
    isRight: (now: Player) => boolean = () => true,
  ): Observable<Player | null> {
    const started$ = this.reports.reports$.pipe(
      map((report) => report.get(playerKey(player))),
      filter((now) => now !== undefined && hasNewTrack(now, player) && isRight(now)),
    );
    return this.clock.after(OVERLAY_LIMIT_MS).pipe(
      tap(onOverdue),
      switchMap(() => this.reports.one(player).pipe(settled(), map(valueOf))),
      takeUntil(merge(started$, this.shown.watched$)),
    );
  }
}

export const NO_RESPONSE = 'The player did not respond within a minute.';

const hasNewTrack = (now: Player, before: Player) => trackKey(now.track) !== trackKey(before.track);
