import { ListMusic, Pause, Play, SearchX } from 'lucide-react';
import { Link } from 'react-router-dom';
import { isRunning } from '../../domain/samples/playback';
import type { SamplePlaylist } from '../../domain/samples/sample';
import type { Listing } from '../../domain/shared/listing';
import { pathTo } from '../../domain/shared/paths';
import { matcherFor, searchable } from '../../domain/shared/search';
import { counted } from '../../domain/shared/text';
import { QuickPlay } from '../../services/samples/quick-play';
import { SampleLibrary } from '../../services/samples/sample-library';
import { SamplePlayer } from '../../services/samples/sample-player';
import { Button, Spinner } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { Muted, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { ClippedText } from '../kit/media/clipped-text';
import { Loaded } from '../kit/states/loaded';
import { EmptyState } from '../kit/states/states';
import styles from './grid.module.css';
import { Equalizer, PlaylistArt } from './playlist-art';

const PLACEHOLDERS = 10;

export function SamplesPage() {
  const library = useService(SampleLibrary);
  return (
    <Loaded
      remote={useStream(library.playlists$)}
      what="The samples"
      onRetry={() => library.load()}
      loading={<Samples listing={null} />}
    >
      {(listing) => <Samples listing={listing} />}
    </Loaded>
  );
}

/** Without a listing it draws placeholders, so that nothing moves when the playlists arrive. */
function Samples({ listing }: { listing: Listing<SamplePlaylist> | null }) {
  const [{ q: query = '' }, setQuery] = useQuery();
  const all = listing?.rows;
  if (all?.length === 0) {
    return (
      <EmptyState icon={ListMusic} title="No samples yet">
        <p>Playlists that are put together for you will appear here.</p>
      </EmptyState>
    );
  }

  const matches = matcherFor(query);
  const found = all?.filter(({ name, description }) => matches(searchable(name, description)));
  return (
    <Stack>
      {listing && <ListingNotice of={listing} noun="playlist" />}
      <div className={styles.toolbar}>
        <SearchField
          label="Search samples"
          value={query}
          onChange={({ target }) => setQuery({ q: target.value })}
        />
        <Muted role="status">{found ? counted(found.length, 'playlist') : 'Loading…'}</Muted>
      </div>
      {!found && (
        <div className={styles.grid} aria-hidden>
          {Array.from({ length: PLACEHOLDERS }, (_, index) => (
            <div key={index} className={styles.placeholder} />
          ))}
        </div>
      )}
      {found?.length === 0 && (
        <EmptyState icon={SearchX} title="No playlist matches your search">
          <Button onClick={() => setQuery({})}>Show all playlists</Button>
        </EmptyState>
      )}
      {found && found.length > 0 && (
        <ul aria-label="Sample playlists" className={styles.grid}>
          {found.map((playlist) => (
            <PlaylistCard key={playlist.id} playlist={playlist} />
          ))}
        </ul>
      )}
    </Stack>
  );
}

function PlaylistCard({ playlist }: { playlist: SamplePlaylist }) {
  const player = useService(SamplePlayer);
  const quickPlay = useService(QuickPlay);
  const isStarting = useStream(quickPlay.starting$, (starting) => starting === playlist);
  const status = useStream(player.playback$, (playback) =>
    playback?.playlist.id === playlist.id ? playback.status : null,
  );
  const Action = isRunning(status) ? Pause : Play;
  return (
    <li className={styles.card}>
      <PlaylistArt playlist={playlist} className={styles.art} />
      <h2>
        <Link to={pathTo('playlist', playlist.id)}>
          <ClippedText text={playlist.name} />
        </Link>
      </h2>
      <p dir="auto" className={styles.description}>
        {playlist.description || (playlist.playsClips ? 'Short clips' : 'Full tracks')}
      </p>
      <div className={styles.overArt}>
        <Button
          variant="primary"
          aria-label={`${isRunning(status) ? 'Pause' : 'Play'} ${playlist.name}`}
          className={styles.play}
          data-shown={isStarting || status !== null}
          onClick={() => (status ? player.toggle() : quickPlay.start(playlist))}
        >
          {isStarting ? <Spinner /> : <Action fill="currentColor" />}
        </Button>
      </div>
      {status && (
        <span className={styles.badge} data-stage>
          <Equalizer isMoving={status === 'playing'} />
          In the player
        </span>
      )}
    </li>
  );
}
