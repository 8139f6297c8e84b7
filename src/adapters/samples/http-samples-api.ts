import { map, of } from 'rxjs';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { whole, withRows } from '../../domain/shared/listing';
import type { SamplesApi } from '../../ports/samples-api';
import { absolute } from '../http/api-request';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { readList, readPages, toListing } from '../http/paging';
import { samplePlaylistsReply, sampleTracksReply, sampleVotesReply } from './sample-replies';

const LIST_PATH = '/sample_playlists';

/** A relative address starts from the document that held it, not from the page on screen. */
function resolved(address: string, heldBy: string): string {
  try {
    return new URL(address, absolute(heldBy)).href;
  } catch {
    return address;
  }
}

export class HttpSamplesApi implements SamplesApi {
  constructor(private readonly http: HttpClient) {}

  playlists() {
    const source = this.http.url(LIST_PATH);
    const placed = ({ cover, tracksAddress, ...rest }: SamplePlaylist) => ({
      ...rest,
      cover: cover && resolved(cover, source),
      tracksAddress: tracksAddress && resolved(tracksAddress, source),
    });
    return readList(this.http, LIST_PATH, samplePlaylistsReply).pipe(
      map((listing) => withRows(listing, (playlists) => playlists.map(placed))),
    );
  }

  tracks({ tracksAddress }: SamplePlaylist) {
    if (!tracksAddress) return of(whole([]));
    return readPages(this.http, tracksAddress, sampleTracksReply, Array.of).pipe(
      toListing(),
      map((listing) =>
        withRows(listing, (tracks) =>
          tracks.map(({ cover, file, ...rest }, place) => ({
            ...rest,
            place,
            cover: cover && resolved(cover, tracksAddress),
            file: resolved(file, tracksAddress),
          })),
        ),
      ),
    );
  }

  votes({ code }: Pick<SamplePlaylist, 'code'>) {
    return this.http
      .get(LIST_PATH + path`/${code}`, sampleVotesReply)
      .pipe(map(({ votes }) => votes));
  }
}
