import { MonitorPlay } from 'lucide-react';
import { useDeferredValue } from 'react';
import { causeOf } from '../../domain/failure';
import { playerState } from '../../domain/player';
import { seesLastFive } from '../../domain/user';
import { Account } from '../../services/account';
import { NowPlaying } from '../../services/now-playing';
import { buttonClass } from '../kit/button';
import { classNames } from '../kit/class-names';
import { Card } from '../kit/layout';
import { Link } from '../kit/link';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { Loading, LoadFailure } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { AbsenceState } from './absence-state';
import styles from './home-page.module.css';
import { LastFive } from './last-five';
import { MixDialog } from './mix-dialog';
import { PlayerPicker } from './player-picker';
import { Stage } from './stage';

// Only a click may ask for it. Where the browser refuses, the display fills the window.
const enterFullScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});

export function HomePage() {
  const nowPlaying = useService(NowPlaying);
  const user = useService(Account).current();
  const { player, absence, isSwitching, failure } = useStream(nowPlaying.state$);

  // What is below the fold waits for the frame after the track's.
  const isSettled = useDeferredValue(player !== null, false);

  if (!player || !user) {
    return (
      <Card aria-label="Now playing" className={styles.vacant}>
        {failure ? (
          <LoadFailure
            title="Your players could not be loaded"
            failure={failure}
            onRetry={() => nowPlaying.refresh()}
          />
        ) : absence ? (
          <AbsenceState absence={absence} onRetry={() => nowPlaying.refresh()} />
        ) : (
          <Loading>Finding your players…</Loading>
        )}
      </Card>
    );
  }

  return (
    <div className={styles.home}>
      <section aria-label="Now playing" className={styles.panel}>
        <div className={styles.top}>
          <PlayerPicker selected={player} onSelect={(chosen) => nowPlaying.select(chosen)} />
          <Link
            to="/wall"
            className={classNames(buttonClass('quiet'), styles.wall)}
            onClick={enterFullScreen}
          >
            <MonitorPlay />
            <span>Wall display</span>
          </Link>
        </div>
        {failure && (
          <Notice tone="warning" title="What you see may be out of date">
            <p>{causeOf(failure)} We keep trying.</p>
          </Notice>
        )}
        {playerState(player) === 'pending' && (
          <Notice title="This player is pending: its setup is not finished yet." />
        )}
        <Stage player={player} user={user} isSwitching={isSwitching} />
      </section>
      {isSettled && seesLastFive(user) && <LastFive player={player} isSwitching={isSwitching} />}
      <MixDialog />
    </div>
  );
}
