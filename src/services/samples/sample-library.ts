import {
  BehaviorSubject,
  combineLatest,
  defer,
  map,
  of,
  ReplaySubject,
  type Observable,
} from 'rxjs';
import type { Failure } from '../../domain/failure';
import type { Opinion } from '../../domain/opinion';
import { LOADING, type Remote } from '../../domain/remote';
import { heardIn, type SamplePlaylist, type SampleTrack } from '../../domain/samples/sample';
import type { SamplesApi } from '../../ports/samples/samples-api';
import type { Opinions } from '../opinions';
import type { Scope } from '../scope';
import { asRemote, type Stream } from '../stream';
import type { Listing } from '../../domain/listing';

export interface PlaylistContents {
  tracks: Listing<SampleTrack>;
  votesFailure: Failure | null;
}

/** The sample playlists, and what is in each. */
export class SampleLibrary {
  private readonly playlists = new BehaviorSubject<Remote<Listing<SamplePlaylist>>>(LOADING);
  readonly playlists$: Stream<Remote<Listing<SamplePlaylist>>> = this.playlists;
  private readonly query = new BehaviorSubject('');
  /** Kept here, so that the way back from a playlist leads to the same results. */
  readonly query$: Stream<string> = this.query;

  constructor(
    private readonly api: SamplesApi,
    private readonly opinions: Opinions,
    private readonly scope: Scope,
  ) {
    this.load();
  }

  load(): void {
    this.scope.run(asRemote(this.api.playlists()), (result) => this.playlists.next(result));
  }

  search(query: string): void {
    this.query.next(query);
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
