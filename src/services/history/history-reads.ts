import { bufferCount, concatMap, from, map, tap, toArray, type Observable } from 'rxjs';
import type { CountedHours } from '../../domain/history/hours';
import { latestTracks, type RoomTrack } from '../../domain/history/store-tracks';
import type { TimelineFilter } from '../../domain/history/timeline';
import { playerKey, type Player } from '../../domain/players/player';
import { NO_OPINION, type TrackSummary } from '../../domain/players/track';
import { groupBy } from '../../domain/shared/group-by';
import { heardOn } from '../../domain/votes/vote-subject';
import type { HistoryApi } from '../../ports/history-api';
import type { VotesApi } from '../../ports/votes-api';
import type { Opinions } from '../votes/opinions';
import { fleetUptimeOf, readProblems } from './uptimes';

/** Their codes go into an address. */
const VOTES_AT_ONCE = 25;

/** What the History page reads. Nothing is cached: each list adds to it. */
export class HistoryReads {
  constructor(
    private readonly api: HistoryApi,
    private readonly votes: VotesApi,
    private readonly opinions: Opinions,
  ) {}

  uptime(hours: CountedHours, group?: string) {
    return this.api.uptime(hours, group).pipe(map(fleetUptimeOf));
  }

  storeUptime(location: string) {
    return this.api.storeUptime(location).pipe(map(fleetUptimeOf));
  }

  outages(player: string) {
    return this.api.outages(player);
  }

  roomDay(player: string, day?: string) {
    return this.api.roomDay(player, day);
  }

  repeats(player: string, until: string, days: number) {
    return this.api.repeats(player, until, days);
  }

  report(hours: CountedHours, week?: string, group?: string) {
    return this.api.report(hours, week, group);
  }

  timeline(filter: TimelineFilter, start?: string, size?: number) {
    return this.api.timeline(filter, start, size);
  }

  problems(filter: TimelineFilter) {
    return readProblems(this.api, filter);
  }

  /** One call for each room. */
  latestTracks(rooms: Player[]): Observable<RoomTrack[]> {
    return from(rooms).pipe(
      concatMap((player) =>
        this.api.latestPlays(playerKey(player)).pipe(map((plays) => ({ player, plays }))),
      ),
      toArray(),
      map(latestTracks),
    );
  }

  /** As `readVotes`, room by room. Emits once, when all have been read. */
  readVotesOn(tracks: RoomTrack[]): Observable<unknown> {
    return from(groupBy(tracks, ({ player }) => player)).pipe(
      concatMap(([player, some]) =>
        this.readVotes(
          player,
          some.map(({ play }) => play),
        ),
      ),
      toArray(),
    );
  }

  /** Lets the vote buttons know what the room's zone thinks of these tracks. Emits those that it has read. */
  readVotes(player: Player, tracks: TrackSummary[]): Observable<TrackSummary[]> {
    return from(tracks).pipe(
      bufferCount(VOTES_AT_ONCE),
      concatMap((some) => {
        const learn = this.opinions.beginRead();
        return this.votes
          .inZone(
            player.zoneId ?? '',
            some.map(({ code }) => code),
          )
          .pipe(
            tap((votes) =>
              learn(
                some.map((track) => [heardOn(player, track), votes.get(track.code) ?? NO_OPINION]),
              ),
            ),
            map(() => some),
          );
      }),
    );
  }
}
