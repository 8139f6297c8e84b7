import { CircleCheck, CircleSlash, Power, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { LinkState } from '../../contract/autopilot/link';
import { ago } from '../../domain/board/board-view';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Row } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { Badge, FailureNotice } from '../kit/states/notice';
import { ClosingNotice } from '../schedules/closing-notice';
import GateDialog from '../schedules/gate-dialog';
import { TurnOn } from '../schedules/link-card';
import { SettingCard } from './setting-card';
import styles from './settings.module.css';

export const AutopilotCard = ({ link }: { link: LinkState }) => (
  <SettingCard
    icon={Power}
    title="Autopilot"
    about="Runs your plans and passes, records history and sends alerts while you are away."
  >
    {link.status === 'on' && <Running link={link} />}
    {link.status === 'closing' && <ClosingNotice link={link} />}
    {link.status === 'off' && (
      <Row>
        <Badge icon={CircleSlash}>Autopilot is off</Badge>
      </Row>
    )}
    {(link.status === 'off' || link.status === 'refused') && <TurnOn link={link} />}
  </SettingCard>
);

function Running({ link: { isProved, lastSeenAt, problem, now } }: { link: LinkState }) {
  const link = useService(AutopilotLink);
  const stopping = useAction('Autopilot is still on');
  const [isAsking, setIsAsking] = useState(false);

  function turnOff() {
    setIsAsking(false);
    stopping.run(() => link.turnOff());
  }

  return (
    <>
      <Row className={styles.spread}>
        <div className={styles.status}>
          <Badge
            tone={problem ? 'warning' : 'success'}
            icon={problem ? TriangleAlert : CircleCheck}
          >
            {problem ? 'Autopilot has a problem' : 'Autopilot is on'}
          </Badge>
          {problem && <p>{problem}</p>}
          <p className={styles.note}>
            {lastSeenAt
              ? `It last checked your stores ${ago((Date.parse(now) - Date.parse(lastSeenAt)) / 1000)}.`
              : 'It is about to check your stores.'}
          </p>
        </div>
        <ConfirmButton
          isBusy={stopping.isBusy}
          question="Turn Autopilot off?"
          consequence="Rooms that a plan has changed are put back, and Autopilot deletes its copy of your password. Your plans, alerts and passes are kept but stop working, and no more history is recorded for you."
          yes="Turn off"
          onConfirm={() => (isProved ? turnOff() : setIsAsking(true))}
        >
          Turn Autopilot off
        </ConfirmButton>
      </Row>
      <FailureNotice title="Autopilot is still on" failure={stopping.failure} />
      {isAsking && (
        <GateDialog
          title="Turn Autopilot off"
          onClose={() => setIsAsking(false)}
          onPassed={turnOff}
        />
      )}
    </>
  );
}
