import { useState } from 'react';
import type { LinkState } from '../../contract/autopilot/link';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { FailureNotice, Notice } from '../kit/states/notice';
import { PasswordForm } from './link-gate';
import { useWrongRooms, WrongRooms } from './wrong-rooms';

const NOT_STOPPED = 'Autopilot has not stopped';

/** The rooms that Autopilot waits for as it turns off, and the way not to wait. */
export function ClosingNotice({ link: { leftRooms, isProved } }: { link: LinkState }) {
  const link = useService(AutopilotLink);
  const rooms = useWrongRooms(leftRooms);
  const stopping = useAction(NOT_STOPPED);
  const [isAsking, setIsAsking] = useState(false);

  function stop() {
    setIsAsking(false);
    stopping.run(() => link.turnOff(true));
  }

  return (
    <Notice title="Autopilot is turning off">
      <p>
        {`It puts back the rooms that your plans have changed, and then deletes its copy of your password.${rooms.length ? ' It waits up to a day for these rooms:' : ''}`}
      </p>
      <WrongRooms rooms={rooms} />
      <ConfirmButton
        isBusy={stopping.isBusy}
        question="Stop Autopilot now?"
        consequence="Autopilot deletes its copy of your password at once. A room that has not been put back stays as it is, until somebody changes it."
        yes="Yes, stop now"
        onConfirm={() => (isProved ? stop() : setIsAsking(true))}
      >
        Stop now
      </ConfirmButton>
      <FailureNotice title={NOT_STOPPED} failure={stopping.failure} />
      {isAsking && (
        <Dialog title="Stop Autopilot now" onClose={() => setIsAsking(false)}>
          <PasswordForm purpose="stop" onPassed={stop} />
        </Dialog>
      )}
    </Notice>
  );
}
