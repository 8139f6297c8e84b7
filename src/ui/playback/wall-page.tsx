import { useEffect, useLayoutEffect, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { Logo } from '../kit/controls/brand';
import { buttonClass } from '../kit/controls/button';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { Cover } from '../kit/media/cover';
import { Glow } from '../kit/media/glow';
import { Progress } from './progress';
import { usePinnedPlayer } from './use-pinned-player';
import { useWakeLock } from './use-wake-lock';
import styles from './wall-page.module.css';

const EXIT_SHOWN_MS = 4000;

const ABSENCES = {
  offline: 'The player is offline',
  'all-offline': 'The player is offline',
  'not-in-account': 'This player is not in your account',
  'no-players': 'This account has no players yet',
  pending: 'The player is still being set up',
};

/** The selected player's track, for a screen that guests see. */
export default function WallPage() {
  const navigate = useNavigate();
  const { player, failure, ...state } = usePinnedPlayer();
  const absence = state.pinnedAbsence ?? state.absence;
  const isKeptAwake = useWakeLock();
  const [lastStir, setLastStir] = useState<number | null>(0);
  useDocumentTitle('Wall display');

  useEffect(() => {
    if (lastStir === null) return;
    const timer = setTimeout(() => setLastStir(null), EXIT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [lastStir]);

  useLayoutEffect(() => {
    const leave = ({ key }: KeyboardEvent) => key === 'Escape' && navigate(pathTo('home'));
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, [navigate]);

  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  const track = player?.track;
  const stir = ({ timeStamp }: { timeStamp: number }) => setLastStir(Math.floor(timeStamp / 1000));
  return (
    <main
      className={styles.wall}
      data-stage
      data-idle={lastStir === null}
      onPointerMove={stir}
      onPointerDown={stir}
    >
      <Glow src={track?.cover} />
      <Cover src={track?.cover} className={styles.cover} />
      <div className={styles.text} aria-live="polite">
        <p className={styles.kicker}>{failure ? 'Reconnecting…' : 'Now playing'}</p>
        <h1 dir="auto">
          {track?.title ?? (player || absence ? 'Nothing is playing' : 'Loading…')}
        </h1>
        <p dir="auto" className={styles.artist}>
          {absence ? ABSENCES[absence] : track?.artist}
        </p>
        <div aria-live="off">{player && !failure && <Progress player={player} />}</div>
      </div>
      <div className={styles.foot}>
        <Logo />
        <bdi>{player?.title}</bdi>
      </div>
      <div className={styles.exit}>
        {!isKeptAwake && <p>This browser will not keep the screen awake.</p>}
        <Link to={pathTo('home')} className={buttonClass()}>
          Exit wall display
        </Link>
      </div>
    </main>
  );
}
