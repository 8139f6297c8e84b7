import { CalendarClock } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { playerKey, type Player } from '../../domain/players/player';
import { mayEdit } from '../../domain/schedules/autopilot';
import { isTakenOver, statusLine } from '../../domain/schedules/wording';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { PlayerStatuses } from '../../services/schedules/player-statuses';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { FailureNotice } from '../kit/states/notice';
import styles from './schedule-line.module.css';
import { WhyPlaying } from './why-playing';

const GateDialog = lazyView(() => import('./gate-dialog'), null);

/** What a player's plans are doing and why, and the way back to them after a change by hand. */
export function ScheduleLine({ player }: { player: Player }) {
  const [statuses, link] = [useService(PlayerStatuses), useService(AutopilotLink)];
  const key = playerKey(player);
  useRunning(useMemo(() => statuses.watch(key), [statuses, key]));
  const status = useStream(statuses.known$, (known) => known.get(key));
  const canEdit = mayEdit(valueOf(useStream(link.state$)));
  const [isAsking, setIsAsking] = useState(false);
  const resuming = useAction(`${player.title} is not back on its schedule`);
  if (!status) return null;
  const isExplained = !!(status.settings.length || status.schedule || status.range);
  const line =
    statusLine(status, link.now()) ?? (isExplained && 'No plan is setting the mix or volume now');
  if (!line) return null;

  const isByHand = isTakenOver(status, player);
  function resume() {
    setIsAsking(false);
    resuming.run(() => statuses.resume(key));
  }

  return (
    <div className={styles.line}>
      <CalendarClock />
      <p>
        {isByHand && <strong>Somebody changed this by hand. </strong>}
        <Link to={pathTo('schedules')} dir="auto">
          {line}
        </Link>
      </p>
      {isByHand && (
        <Button isBusy={resuming.isBusy} onClick={() => (canEdit ? resume() : setIsAsking(true))}>
          Back to schedule
        </Button>
      )}
      <FailureNotice title="It is not back on its schedule" failure={resuming.failure} />
      {isExplained && <WhyPlaying status={status} player={player} />}
      {isAsking && (
        <GateDialog title="Back to schedule" onPassed={resume} onClose={() => setIsAsking(false)} />
      )}
    </div>
  );
}
