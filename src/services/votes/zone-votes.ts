import { distinctUntilChanged, EMPTY, filter, map, merge, Subject, switchMap, tap } from 'rxjs';
import { isSamePlayer, playerKey, type Player } from '../../domain/players/player';
import { NO_OPINION, trackKey, type Track } from '../../domain/players/track';
import { heardOn } from '../../domain/votes/vote-subject';
import type { VotesApi } from '../../ports/votes-api';
import type { NowPlaying } from '../players/now-playing';
import type { Scope } from '../shared/scope';
import { settled } from '../shared/stream';
import type { Opinions } from './opinions';

const tracksOf = ({ track, lastFive }: Player): Track[] =>
  [...(track ? [track] : []), ...lastFive].filter(({ code }) => code);

/** Reads a zone's votes on each new track of the selected player, after each write, and when asked. */
export class ZoneVotes {
  private readonly asked = new Subject<Player>();

  constructor(api: VotesApi, nowPlaying: NowPlaying, opinions: Opinions, scope: Scope) {
    const newTrack$ = nowPlaying.state$.pipe(
      map(({ player, isSwitching }) => (isSwitching ? null : player)),
      distinctUntilChanged(
        (a, b) => a === b,
        (player) => player && playerKey(player) + trackKey(player.track),
      ),
      tap((player) => {
        // The player's reply has the votes too, a round trip sooner, though it may lack a new one.
        const voted = player ? tracksOf(player).filter((track) => track.opinion.vote) : [];
        if (player)
          opinions.beginRead()(voted.map((track) => [heardOn(player, track), track.opinion]));
      }),
    );
    const afterWrite$ = opinions.written$.pipe(
      map(({ player }) => player),
      filter((player) => player !== null),
      map((player) => {
        const selected = nowPlaying.state$.value.player;
        return isSamePlayer(selected, player) ? selected : player;
      }),
    );
    const reads$ = merge(newTrack$, afterWrite$, this.asked).pipe(
      switchMap((player) => {
        const tracks = player ? tracksOf(player) : [];
        if (!player?.zoneId || !tracks.length) return EMPTY;
        const learn = opinions.beginRead();
        return api.inZone(player.zoneId, [...new Set(tracks.map(({ code }) => code))]).pipe(
          map((votes) =>
            learn(
              tracks.map((track) => [heardOn(player, track), votes.get(track.code) ?? NO_OPINION]),
            ),
          ),
          settled(),
        );
      }),
    );
    scope.run(reads$);
  }

  read(player: Player): void {
    this.asked.next(player);
  }
}
