import { map, of } from 'rxjs';
import type { Config } from '../../domain/config';
import type { SamplePlaylist } from '../../domain/samples/sample';
import type { SamplesApi } from '../../ports/samples/samples-api';
import { apiAddress } from '../http/api-request';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { samplePlaylistsReply, sampleTracksReply, sampleVotesReply } from './sample-replies';

const LIST_PATH = '/sample_playlists';

/** A relative address starts from the document that held it, not from the page on screen. */
function resolved(address: string, heldBy: string): string {
  try {
    return new URL(address, new URL(heldBy, globalThis.location?.href)).href;
  } catch {
    return address;
  }
}

export class HttpSamplesApi implements SamplesApi {
  constructor(
    private readonly http: HttpClient,
    private readonly config: Config,
  ) {}

  playlists() {
    const source = apiAddress(this.config.apiBaseUrl, LIST_PATH);
    return this.http.get(LIST_PATH, samplePlaylistsReply).pipe(
      map((playlists) =>
        playlists.map(({ cover, tracksAddress, ...rest }) => ({
          ...rest,
          cover: cover && resolved(cover, source),
          tracksAddress: tracksAddress && resolved(tracksAddress, source),
        })),
      ),
    );
  }

  tracks({ tracksAddress }: SamplePlaylist) {
    if (!tracksAddress) return of([]);
    return this.http.getAddress(tracksAddress, sampleTracksReply).pipe(
      map((tracks) =>
        tracks.map(({ cover, file, ...rest }, place) => ({
          ...rest,
          place,
          cover: cover && resolved(cover, tracksAddress),
          file: resolved(file, tracksAddress),
        })),
      ),
    );
  }

  votes({ code }: SamplePlaylist) {
    return this.http
      .get(LIST_PATH + path`/${code}`, sampleVotesReply)
      .pipe(map(({ votes }) => votes));
  }
}
