import { ListMusic, Music } from 'lucide-react';
import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { causeOf } from '../../domain/failure';
import { valueOf } from '../../domain/remote';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { SECTIONS } from '../../domain/sections';
import { SampleLibrary } from '../../services/samples/sample-library';
import { Button, buttonClass } from '../kit/button';
import { Card, Stack } from '../kit/layout';
import { Link } from '../kit/link';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { EmptyState, LoadFailure, Loading } from '../kit/states';
import { useLoad } from '../kit/use-load';
import { useStream } from '../kit/use-stream';
import { useSubtitle } from '../kit/use-title';
import { PlaylistHeader } from './playlist-header';
import { TrackList } from './track-list';
import styles from './track-list.module.css';
import { ListingNotice } from '../kit/listing-notice';

const AllSamples = () => (
  <Link to={SECTIONS.samples.path} className={buttonClass()}>
    See all samples
  </Link>
);

export function PlaylistPage() {
  const { id } = useParams();
  const library = useService(SampleLibrary);
  const remote = useStream(library.playlists$);
  const playlist = valueOf(remote)?.rows.find((candidate) => candidate.id === id);
  useSubtitle(playlist?.name ?? (remote.status === 'ready' ? 'Playlist not found' : 'Playlist'));

  if (playlist) return <Playlist key={playlist.id} playlist={playlist} />;
  if (remote.status === 'loading') return <Loading />;
  if (remote.status === 'failed') {
    return (
      <LoadFailure
        title="The playlist could not be loaded"
        failure={remote.failure}
        onRetry={() => library.load()}
      />
    );
  }
  return (
    <EmptyState icon={ListMusic} title="This playlist is not among your samples">
      <p>The link may be mistyped, or the playlist may have been withdrawn.</p>
      <AllSamples />
    </EmptyState>
  );
}

function Playlist({ playlist }: { playlist: SamplePlaylist }) {
  const library = useService(SampleLibrary);
  const [remote, retry] = useLoad(useCallback(() => library.open(playlist), [library, playlist]));
  const { tracks: listing, votesFailure } = valueOf(remote) ?? {};
  const tracks = listing?.rows;
  return (
    <Stack>
      <PlaylistHeader playlist={playlist} tracks={tracks} />
      {listing && <ListingNotice of={listing} noun="track" />}
      {votesFailure && (
        <Notice tone="warning" title="Your earlier votes could not be loaded">
          <p>{causeOf(votesFailure)} You can still listen.</p>
          <Button variant="link" onClick={retry}>
            Try again
          </Button>
        </Notice>
      )}
      <Card className={styles.sheet}>
        {remote.status === 'loading' && <Loading>Loading tracks…</Loading>}
        {remote.status === 'failed' && (
          <LoadFailure
            title="The tracks could not be loaded"
            failure={remote.failure}
            onRetry={retry}
          />
        )}
        {tracks?.length === 0 && (
          <EmptyState icon={Music} title="This playlist has no tracks yet">
            <AllSamples />
          </EmptyState>
        )}
        {tracks && tracks.length > 0 && <TrackList playlist={playlist} tracks={tracks} />}
      </Card>
    </Stack>
  );
}
