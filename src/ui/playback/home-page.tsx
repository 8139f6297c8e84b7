import { MonitorPlay } from 'lucide-react';
import { useDeferredValue } from 'react';
import { Link } from 'react-router-dom';
import { seesLastFive } from '../../domain/account/user';
import { playerState } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { Account } from '../../services/account/account';
import { NowPlaying } from '../../services/players/now-playing';
import { buttonClass } from '../kit/controls/button';
import { Card, classNames } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import { LoadFailure, Loading } from '../kit/states/states';
import { PlayerPicker } from '../players/player-picker';
import { AbsenceState } from './absence-state';
import styles from './home-page.module.css';
import { LastFive } from './last-five';
import { MixDialog } from './mix-dialog';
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
            to={pathTo('wall')}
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
