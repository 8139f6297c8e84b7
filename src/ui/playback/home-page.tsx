import { Monitor } from 'lucide-react';
import { useDeferredValue } from 'react';
import { Link } from 'react-router-dom';
import { seesLastFive } from '../../domain/account/user';
import { playerState } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { Account } from '../../services/account/account';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { buttonClass } from '../kit/controls/button';
import { Card, classNames } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { Notice } from '../kit/states/notice';
import { LoadFailure, Loading } from '../kit/states/states';
import { PlayerPicker } from '../players/player-picker';
import styles from './home-page.module.css';
import { LastFive } from './last-five';
import { LeftPlayerNotice } from './left-player-notice';
import { MixDialogHost } from './mix-line';
import { OffPlanSlot, PlayerNoteSlot } from './slots';
import { Stage } from './stage';
import { useNowPlaying } from './use-now-playing';
import { UserControls } from './user-controls';

/** Only a tap may ask for either, and full screen uses it up. Safari remembers a lock once granted. */
function prepareWall(): void {
  navigator.wakeLock
    ?.request()
    .then((lock) => lock.release())
    .catch(() => {});
  // Where the browser refuses, the display fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

const AbsenceState = lazyView(() => import('./absence-state'));
const FleetLine = lazyView(() => import('./fleet-line'), null);
/** With fewer, the picker and Rooms show it all. */
const MANY_PLAYERS = 20;

export function HomePage() {
  const nowPlaying = useService(NowPlaying);
  const user = useService(Account).current();
  const { player, absence, isSwitching, failure } = useNowPlaying();

  const Note = useService(PlayerNoteSlot).View;
  const OffPlan = useService(OffPlanSlot).View;
  const hasMany = useStream(
    useService(Fleet).state$,
    ({ players }) => (players?.length ?? 0) > MANY_PLAYERS,
  );
  // What is below the fold waits for the frame after the track's.
  const isSettled = useDeferredValue(player !== null, false);

  if (!player || !user) {
    return (
      <div className={styles.home}>
        {absence && OffPlan && <OffPlan />}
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
      </div>
    );
  }

  return (
    <div className={styles.home}>
      {OffPlan && <OffPlan near={[player]} />}
      <section aria-label="Now playing" className={styles.panel}>
        <div className={styles.top}>
          <PlayerPicker selected={player} onSelect={(chosen) => nowPlaying.select(chosen)} />
          <Link
            to={pathTo('wall')}
            className={classNames(buttonClass('quiet'), styles.wall)}
            onClick={prepareWall}
          >
            <Monitor />
            <span>Wall display</span>
          </Link>
        </div>
        <LeftPlayerNotice instead={player} />
        {failure && (
          <Notice tone="warning" title="What you see may be out of date">
            <p>{`${causeOf(failure)} We keep trying.`}</p>
          </Notice>
        )}
        {playerState(player) === 'pending' && (
          <Notice title="This player is pending: its setup is not finished yet." />
        )}
        <Stage player={player} isSwitching={isSwitching}>
          <UserControls player={player} user={user} isSwitching={isSwitching} />
        </Stage>
        {Note && <Note player={player} />}
      </section>
      {hasMany && <FleetLine />}
      {isSettled && seesLastFive(user) && <LastFive player={player} isSwitching={isSwitching} />}
      <MixDialogHost />
    </div>
  );
}
