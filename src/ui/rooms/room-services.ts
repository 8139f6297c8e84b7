import type { RoomPlayer } from '../../services/rooms/room-player';
import type { Services } from '../kit/hooks/services';

/** The workspace's services, with controls that are for one room and not the selected player. */
export abstract class RoomServices {
  abstract of(room: RoomPlayer): Services;
}
