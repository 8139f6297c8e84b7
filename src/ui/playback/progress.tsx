import { elapsedS, type Player } from '../../domain/players/player';
import { durationText } from '../../domain/shared/duration';
import { useNow } from '../kit/hooks/use-now';
import styles from './controls.module.css';

/** The only view that is drawn again every second. */
export function Progress({ player }: { player: Player }) {
  const elapsed = elapsedS(player, useNow(1000));
  const duration = player.track?.durationS;
  if (elapsed === null || !duration) return <div className={styles.progress} />;
  const [played, length] = [elapsed, duration].map(durationText);
  return (
    <div className={styles.progress}>
      <span>{played}</span>
      <progress
        aria-label="Track progress"
        aria-valuetext={`${played} of ${length}`}
        max={duration}
        value={elapsed}
      />
      <span>{length}</span>
    </div>
  );
}
