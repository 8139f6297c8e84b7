import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import { roomKey } from '../../domain/schedules/put-right';
import { counted } from '../../domain/shared/text';
import { OffPlanRooms } from '../../services/schedules/off-plan-rooms';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import type { OffPlanProps } from '../playback/slots';
import { useWrongRooms, WrongRooms } from './wrong-rooms';

/** Every room of the account that is off plan, but for those that the page has `named` already. */
export function OffPlanNotice({
  near,
  only,
  named = [],
}: OffPlanProps & { named?: OffPlanRoom[] }) {
  const service = useService(OffPlanRooms);
  useRunning(service.watched$);
  const skipped = new Set(named.map(roomKey));
  const rooms = useWrongRooms(useStream(service.rooms$), near).filter(
    ({ room }) => !skipped.has(roomKey(room)) && (!only || only.has(room.player)),
  );
  const { size } = new Set(rooms.map(({ room }) => room.player));
  return (
    size > 0 && (
      <Notice
        tone="warning"
        aria-label="Off plan"
        title={`${counted(size, 'room')} ${size === 1 ? 'is' : 'are'} off plan`}
      >
        <WrongRooms rooms={rooms} />
      </Notice>
    )
  );
}
