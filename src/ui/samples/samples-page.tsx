import { ListMusic, Pause, Play, SearchX } from 'lucide-react';
import { valueOf } from '../../domain/remote';
import { isRunning } from '../../domain/samples/playback';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { counted, matcherFor, searchable } from '../../domain/text';
import { QuickPlay } from '../../services/samples/quick-play';
import { SampleLibrary } from '../../services/samples/sample-library';
import { SamplePlayer } from '../../services/samples/sample-player';
import { Button, Spinner } from '../kit/button';
import { ClippedText } from '../kit/clipped-text';
import { SearchField } from '../kit/field';
import { Muted, Stack } from '../kit/layout';
import { Link } from '../kit/link';
import { useService } from '../kit/services';
import { EmptyState, LoadFailure } from '../kit/states';
import { useStream } from '../kit/use-stream';
import styles from './grid.module.css';
import { addressOf } from './playlist-address';
import { Equalizer, PlaylistArt } from './playlist-art';
import { ListingNotice } from '../kit/listing-notice';

const PLACEHOLDERS = 10;

export function SamplesPage() {
  const library = useService(SampleLibrary);
  const remote = useStream(library.playlists$);
  const query = useStream(library.query$);
  const listing = valueOf(remote);
  const all = listing?.rows;

  if (remote.status === 'failed') {
    return (
      <LoadFailure
        title="The samples could not be loaded"
        failure={remote.failure}
        onRetry={() => library.load()}
      />
    );
  }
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
          onChange={({ target }) => library.search(target.value)}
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
          <Button onClick={() => library.search('')}>Show all playlists</Button>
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
        <Link to={addressOf(playlist)}>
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
