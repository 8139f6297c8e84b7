import type { TrackSummary } from '../../domain/players/track';
import { ClippedText } from '../kit/media/clipped-text';
import { Cover } from '../kit/media/cover';
import styles from './votes.module.css';

/** A small cover, with the title and artist beside it. */
export const TrackLine = ({ track, when }: { track: TrackSummary; when?: string }) => (
  <div className={styles.track}>
    <Cover src={track.cover} loading="lazy" />
    <div>
      <ClippedText text={track.title} wraps className={styles.title} />
      <ClippedText
        text={[when, track.artist].filter(Boolean).join(' · ')}
        className={styles.artist}
      />
    </div>
  </div>
);
