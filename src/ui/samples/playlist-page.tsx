import { ListMusic, Music } from 'lucide-react';
import { useCallback } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { SampleLibrary } from '../../services/samples/sample-library';
import { Button, buttonClass } from '../kit/controls/button';
import { Card, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { useSubtitle } from '../kit/hooks/use-title';
import { ListingNotice } from '../kit/list/listing-notice';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { EmptyState, Loading } from '../kit/states/states';
import { PlaylistHeader } from './playlist-header';
import { TrackList } from './track-list';
import styles from './track-list.module.css';

const AllSamples = () => (
  <Link to={pathTo('samples')} className={buttonClass()}>
    See all samples
  </Link>
);

export function PlaylistPage() {
  const { id } = useParams();
  const library = useService(SampleLibrary);
  const remote = useStream(library.playlists$);
  const playlist = valueOf(remote)?.rows.find((candidate) => candidate.id === id);
  useSubtitle(playlist?.name ?? (remote.status === 'ready' ? 'Playlist not found' : 'Playlist'));

  return (
    <Loaded remote={remote} what="The playlist" onRetry={() => library.load()}>
      {() =>
        playlist ? (
          <Playlist key={playlist.id} playlist={playlist} />
        ) : (
          <EmptyState icon={ListMusic} title="This playlist is not among your samples">
            <p>The link may be mistyped, or the playlist may have been withdrawn.</p>
            <AllSamples />
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function Playlist({ playlist }: { playlist: SamplePlaylist }) {
  const library = useService(SampleLibrary);
  const { remote, onRetry: retry } = useLoad(
    useCallback(() => library.open(playlist), [library, playlist]),
  );
  const { tracks: listing, votesFailure } = valueOf(remote) ?? {};
  const tracks = listing?.rows;
  return (
    <Stack>
      <PlaylistHeader playlist={playlist} tracks={tracks} />
      {listing && <ListingNotice of={listing} noun="track" />}
      {votesFailure && (
        <Notice tone="warning" title="Your earlier votes could not be loaded">
          <p>{`${causeOf(votesFailure)} You can still listen.`}</p>
          <Button variant="link" onClick={retry}>
            Try again
          </Button>
        </Notice>
      )}
      <Card className={styles.sheet}>
        <Loaded
          remote={remote}
          what="The tracks"
          isBare
          onRetry={retry}
          loading={<Loading>Loading tracks…</Loading>}
        >
          {({ tracks: { rows } }) =>
            rows.length ? (
              <TrackList playlist={playlist} tracks={rows} />
            ) : (
              <EmptyState icon={Music} title="This playlist has no tracks yet">
                <AllSamples />
              </EmptyState>
            )
          }
        </Loaded>
      </Card>
    </Stack>
  );
}
