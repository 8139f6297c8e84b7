import { Pause, Play, Shuffle } from 'lucide-react';
import { isRunning } from '../../domain/samples/playback';
import { QUEUE_LIMIT } from '../../domain/samples/queue';
import { totalMinutes, type SamplePlaylist, type SampleTrack } from '../../domain/samples/sample';
import { counted } from '../../domain/shared/text';
import { SamplePlayer } from '../../services/samples/sample-player';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './header.module.css';
import { PlaylistArt } from './playlist-art';

function factsOf(playlist: SamplePlaylist, tracks: SampleTrack[]): string {
  const minutes = !playlist.playsClips && totalMinutes(tracks);
  return [
    counted(tracks.length, 'track'),
    minutes && `${minutes} min`,
    tracks.length > QUEUE_LIMIT && `plays up to ${QUEUE_LIMIT} at a time`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function PlaylistHeader({
  playlist,
  tracks,
}: {
  playlist: SamplePlaylist;
  /** Left out until they have loaded. */
  tracks?: SampleTrack[];
}) {
  const player = useService(SamplePlayer);
  const status = useStream(player.playback$, (playback) =>
    playback?.playlist.id === playlist.id ? playback.status : null,
  );
  const isOn = isRunning(status);
  const isHeld = isOn || status === 'paused';
  return (
    <div className={styles.header} data-stage>
      <PlaylistArt playlist={playlist} className={styles.glow} />
      <PlaylistArt playlist={playlist} className={styles.art} />
      <div className={styles.about}>
        <p
          className={styles.kind}
        >{`${playlist.playsClips ? 'Short clips' : 'Full tracks'}${!playlist.isInteractive ? ' · Listen only' : ''}`}</p>
        <p dir="auto" className={styles.lead}>
          {playlist.description || playlist.name}
        </p>
        <p className={styles.facts}>{tracks && factsOf(playlist, tracks)}</p>
      </div>
      <div className={styles.actions}>
        <Button
          variant="primary"
          icon={isOn ? Pause : Play}
          disabled={!isHeld && !tracks?.length}
          onClick={() => (isHeld ? player.toggle() : player.play(playlist, tracks ?? []))}
        >
          {isOn ? 'Pause' : 'Play'}
        </Button>
        <Button
          icon={Shuffle}
          disabled={!tracks?.length}
          onClick={() => player.shuffle(playlist, tracks ?? [])}
        >
          Shuffle
        </Button>
      </div>
    </div>
  );
}
