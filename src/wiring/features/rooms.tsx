import { Container } from 'inversify';
import { Clock } from '../../ports/clock';
import { Fleet } from '../../services/players/fleet';
import { PlayerReports } from '../../services/players/player-reports';
import { ShownPlayer } from '../../services/players/shown-player';
import type { RoomPlayer } from '../../services/rooms/room-player';
import { Rooms } from '../../services/rooms/rooms';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { RoomCardsPage } from '../../ui/rooms/room-cards-page';
import { RoomServices } from '../../ui/rooms/room-services';
import { RoomsPage } from '../../ui/rooms/rooms-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide } from '../boot/provide';
import board from './board';
import { bindControls } from './playback';

export default {
  needs: [board],
  bind(container) {
    provide(container, Rooms, [PlayerReports, Fleet, Poller, Clock, Scope]);
    const containers = new WeakMap<RoomPlayer, Container>();

    function servicesOf(room: RoomPlayer): Container {
      const own = new Container({ parent: container });
      own.bind(ShownPlayer).toConstantValue(room);
      bindControls(own);
      containers.set(room, own);
      return own;
    }

    container
      .bind(RoomServices)
      .toConstantValue({ of: (room) => containers.get(room) ?? servicesOf(room) });
  },
  pages: { rooms: <RoomsPage />, roomCards: <RoomCardsPage /> },
} satisfies FeatureWithPages<'rooms'>;
