import {
  BehaviorSubject,
  combineLatest,
  defer,
  map,
  of,
  ReplaySubject,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Opinion } from '../../domain/players/track';
import { heardIn, type SamplePlaylist, type SampleTrack } from '../../domain/samples/sample';
import type { Failure } from '../../domain/shared/failure';
import type { Listing } from '../../domain/shared/listing';
import { LOADING, type Remote } from '../../domain/shared/remote';
import type { SamplesApi } from '../../ports/samples-api';
import type { Scope } from '../shared/scope';
import { asRemote, type Stream } from '../shared/stream';
import type { OpinionWrites } from '../votes/opinion-writes';
import type { Opinions } from '../votes/opinions';

export interface PlaylistContents {
  tracks: Listing<SampleTrack>;
  votesFailure: Failure | null;
}

/** The sample playlists, and what is in each. */
export class SampleLibrary {
  readonly playlists$: Stream<Remote<Listing<SamplePlaylist>>>;
  private readonly loads = new BehaviorSubject<void>(undefined);

  constructor(
    private readonly api: SamplesApi,
    private readonly opinions: Opinions,
    writes: OpinionWrites,
    private readonly scope: Scope,
  ) {
    writes.readSamplesWith((code) => api.votes({ code }));
    this.playlists$ = scope.stream(
      this.loads.pipe(switchMap(() => asRemote(api.playlists()))),
      LOADING,
    );
  }

  load(): void {
    this.loads.next();
  }

  /** The tracks do not wait for the votes, which go to `Opinions` when they come. */
  open(playlist: SamplePlaylist): Observable<PlaylistContents> {
    return defer(() => {
      const learn = this.opinions.beginRead();
      const votes$: Observable<Remote<Map<string, Opinion>>> = asRemote(
        playlist.isInteractive ? this.api.votes(playlist) : of(new Map<string, Opinion>()),
      );
      const contents$ = combineLatest([this.api.tracks(playlist), votes$]).pipe(
        map(([tracks, votes]) => {
          if (votes.status === 'ready') {
            learn(
              tracks.rows.map((track) => [
                heardIn(playlist, track),
                votes.value.get(track.code) ?? track.opinion,
              ]),
            );
          }
          return { tracks, votesFailure: votes.status === 'failed' ? votes.failure : null };
        }),
      );
      // The read outlives the page that asked for it: the bar needs the votes too.
      const latest = new ReplaySubject<PlaylistContents>(1);
      this.scope.limit(contents$).subscribe(latest);
      return latest;
    });
  }
}
