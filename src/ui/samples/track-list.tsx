import { CircleAlert, Pause, Play } from 'lucide-react';
import { isRunning } from '../../domain/samples/playback';
import {
  heardIn,
  mayVoteIn,
  type SamplePlaylist,
  type SampleTrack,
} from '../../domain/samples/sample';
import { durationText } from '../../domain/shared/duration';
import { SamplePlayer } from '../../services/samples/sample-player';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { TrackLine } from '../votes/track-line';
import { VoteButtons } from '../votes/vote-buttons';
import { Equalizer } from './playlist-art';
import styles from './track-list.module.css';

interface ListProps {
  playlist: SamplePlaylist;
  tracks: SampleTrack[];
}

export const TrackList = ({ playlist, tracks }: ListProps) => (
  <ol aria-label="Tracks" className={styles.list}>
    {tracks.map((track) => (
      <TrackRow key={track.place} playlist={playlist} tracks={tracks} track={track} />
    ))}
  </ol>
);

function TrackRow({ playlist, tracks, track }: ListProps & { track: SampleTrack }) {
  const player = useService(SamplePlayer);
  const status = useStream(player.playback$, (playback) => {
    const current = playback?.playlist.id === playlist.id && playback.queue.current;
    const isThis = current && current.place === track.place && current.code === track.code;
    return isThis ? playback.status : null;
  });
  const Action = isRunning(status) ? Pause : Play;
  return (
    <li className={styles.row} aria-current={status ? true : undefined}>
      <button
        type="button"
        className={styles.play}
        onClick={() => (status ? player.toggle() : player.play(playlist, tracks, track.place))}
      >
        <span className={styles.mark} aria-hidden>
          <span>
            {status === 'error' && <CircleAlert className={styles.broken} />}
            {status && status !== 'error' && <Equalizer isMoving={status === 'playing'} />}
            {!status && <span>{track.place + 1}</span>}
          </span>
          <Action />
        </span>
        <span className="visually-hidden">{isRunning(status) ? 'Pause' : 'Play'}</span>{' '}
        <TrackLine track={track} />
      </button>
      {track.durationS && !playlist.playsClips && (
        <span className={styles.length}>{durationText(track.durationS)}</span>
      )}
      {mayVoteIn(playlist, track) && <VoteButtons subject={heardIn(playlist, track)} inList />}
    </li>
  );
}
