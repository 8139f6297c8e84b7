import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { LinkState } from '../../contract/autopilot/link';
import { ago } from '../../domain/board/board-view';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Card, Muted } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { dotted } from '../kit/list/tiles';
import { Badge, FailureNotice, Notice } from '../kit/states/notice';
import { ClosingNotice } from './closing-notice';
import GateDialog from './gate-dialog';
import { LinkGate } from './link-gate';
import styles from './schedules.module.css';
import { useWrongRooms, WrongRooms } from './wrong-rooms';

/** Whether Autopilot works for this user, and the ways to turn it on and off. */
export function LinkCard({ link: state, pitch }: { link: LinkState; pitch: string }) {
  const { status, isProved, lastSeenAt, problem, now } = state;
  const left = useWrongRooms(state.leftRooms);
  const link = useService(AutopilotLink);
  const stopping = useAction('Autopilot is still on');
  const [isAsking, setIsAsking] = useState(false);

  function turnOff() {
    setIsAsking(false);
    stopping.run(() => link.turnOff());
  }

  if (status === 'closing') return <ClosingNotice link={state} />;

  if (status !== 'on') {
    return (
      <Card aria-label="Autopilot" className={styles.off}>
        <h2>{pitch}</h2>
        {status === 'refused' && (
          <Notice tone="error" title="Your schedules have stopped">
            <p>{`${problem ?? ''} Enter your current one.`}</p>
            {left.length > 0 && <p>It cannot put these rooms back:</p>}
            <WrongRooms rooms={left} />
          </Notice>
        )}
        <LinkGate>{null}</LinkGate>
      </Card>
    );
  }

  return (
    <section aria-label="Autopilot" className={styles.health}>
      <Badge tone={problem ? 'warning' : 'success'} icon={problem ? TriangleAlert : CircleCheck}>
        {problem ? 'Autopilot has a problem' : 'Autopilot is on'}
      </Badge>
      <Muted>
        {dotted(
          problem ?? '',
          lastSeenAt
            ? `It last read your players ${ago((Date.parse(now) - Date.parse(lastSeenAt)) / 1000)}`
            : 'It is about to read your players',
        )}
      </Muted>
      <ConfirmButton
        variant="link"
        isBusy={stopping.isBusy}
        question="Turn Autopilot off?"
        consequence="What is running is put back, and your password is deleted. Your plans, alerts and passes are kept and do not run, and no more history is recorded for you."
        yes="Turn off"
        onConfirm={() => (isProved ? turnOff() : setIsAsking(true))}
      >
        Turn Autopilot off
      </ConfirmButton>
      <FailureNotice title="Autopilot is still on" failure={stopping.failure} />
      {isAsking && (
        <GateDialog
          title="Turn Autopilot off"
          onClose={() => setIsAsking(false)}
          onPassed={turnOff}
        />
      )}
    </section>
  );
}
