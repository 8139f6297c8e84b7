import type { LinkState } from '../../contract/autopilot/link';
import { Toasts } from '../../services/shared/toasts';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { ClosingNotice } from './closing-notice';
import { LinkGate } from './link-gate';
import styles from './schedules.module.css';
import { useWrongRooms, WrongRooms } from './wrong-rooms';

/** Why Autopilot does not work for this user. Nothing while it does. */
export function LinkCard({ link, pitch }: { link: LinkState; pitch: string }) {
  if (link.status === 'closing') return <ClosingNotice link={link} />;
  if (link.status !== 'on') {
    return (
      <Card aria-label="Autopilot" className={styles.off}>
        <h2>{pitch}</h2>
        <TurnOn link={link} />
      </Card>
    );
  }
  return (
    link.problem && (
      <Notice tone="warning" title="Autopilot has a problem">
        <p>{link.problem}</p>
      </Notice>
    )
  );
}

/** For an Autopilot that is off, or whose password has been refused. */
export function TurnOn({ link: { status, problem, leftRooms } }: { link: LinkState }) {
  const [toasts, left] = [useService(Toasts), useWrongRooms(leftRooms)];
  return (
    <>
      {status === 'refused' && (
        <Notice tone="error" title="Your schedules have stopped">
          <p>{`${problem ?? ''} Enter your current one.`}</p>
          {left.length > 0 && <p>Until then, Autopilot cannot put these rooms back:</p>}
          <WrongRooms rooms={left} />
        </Notice>
      )}
      <LinkGate onPassed={() => toasts.show('Autopilot is on', 'success')}>{null}</LinkGate>
    </>
  );
}
