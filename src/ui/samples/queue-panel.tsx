import type { Playback } from '../../domain/samples/playback';
import { Muted } from '../kit/controls/layout';
import { Cover } from '../kit/media/cover';
import { TrackLine } from '../votes/track-line';
import styles from './queue-panel.module.css';

/** What the expanded bar adds: the cover at full size, and the tracks still to come. */
export function QueuePanel({
  playback: { playlist, queue },
  onChoose,
}: {
  playback: Playback;
  onChoose: (index: number) => void;
}) {
  const firstComing = queue.index + 1;
  const coming = queue.items.slice(firstComing);
  return (
    <div className={styles.panel}>
      <Cover
        src={queue.current.cover}
        alt={`Cover of ${queue.current.title}`}
        className={styles.cover}
      />
      <div className={styles.heading}>
        <h2>Up next</h2>
        <Muted>{`Track ${firstComing} of ${queue.items.length}`}</Muted>
      </div>
      {coming.length === 0 ? (
        <Muted className={styles.coming}>This is the last track.</Muted>
      ) : (
        // With no button in it, the list needs a tab stop of its own to be scrolled by keyboard.
        <ol
          aria-label="Up next"
          className={styles.coming}
          tabIndex={playlist.isInteractive ? undefined : 0}
        >
          {coming.map((track, offset) => (
            <li key={track.place}>
              {playlist.isInteractive ? (
                <button
                  type="button"
                  className={styles.item}
                  onClick={() => onChoose(firstComing + offset)}
                >
                  <span className="visually-hidden">Play</span> <TrackLine track={track} />
                </button>
              ) : (
                <div className={styles.item}>
                  <TrackLine track={track} />
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
