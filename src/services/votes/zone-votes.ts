import { distinctUntilChanged, EMPTY, filter, map, merge, switchMap, tap } from 'rxjs';
import { playerKey, type Player } from '../../domain/players/player';
import { NO_OPINION, trackKey, type Track } from '../../domain/players/track';
import { heardOn } from '../../domain/votes/vote-subject';
import type { VotesApi } from '../../ports/votes-api';
import type { NowPlaying } from '../players/now-playing';
import type { Scope } from '../shared/scope';
import { settled } from '../shared/stream';
import type { Opinions } from './opinions';

const tracksOf = ({ track, lastFive }: Player): Track[] =>
  [...(track ? [track] : []), ...lastFive].filter(({ code }) => code);

/** Reads the selected zone's votes on each new track and after each write, and at no other time. */
export class ZoneVotes {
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
      filter((subject) => subject.player !== null),
      map(() => nowPlaying.state$.value.player),
    );
    const reads$ = merge(newTrack$, afterWrite$).pipe(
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
}
