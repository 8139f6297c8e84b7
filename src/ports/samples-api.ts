import type { Observable } from 'rxjs';
import type { Opinion } from '../domain/players/track';
import type { SamplePlaylist, SampleTrack } from '../domain/samples/sample';
import type { Listing } from '../domain/shared/listing';

export abstract class SamplesApi {
  abstract playlists(): Observable<Listing<SamplePlaylist>>;
  abstract tracks(playlist: SamplePlaylist): Observable<Listing<SampleTrack>>;
  /** By track code; a track without a vote is left out. */
  abstract votes(playlist: Pick<SamplePlaylist, 'code'>): Observable<Map<string, Opinion>>;
}
