import { QrCode, Store, TicketPlus } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import type { Player } from '../../domain/players/player';
import { newPassPath, NO_LOCATION, roomCardsPath } from '../../domain/players/room-paths';
import { locationNameOf } from '../../domain/rooms/rooms';
import { pathTo } from '../../domain/shared/paths';
import { useMayOpen } from '../account/use-may-open';
import { FleetNotices, WithFleet } from '../board/with-fleet';
import { buttonClass } from '../kit/controls/button';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { OffPlanSlot } from '../playback/slots';
import { LocationChoice } from './location-choice';
import { NoRooms } from './no-rooms';
import { RoomGrid } from './room-grid';
import styles from './rooms.module.css';
import { SceneBar } from './scene-bar';
import { usePlace } from './use-place';

export const RoomsPage = () => <WithFleet>{(players) => <Venue players={players} />}</WithFleet>;

function Venue({ players }: { players: Player[] }) {
  const { locationId, rooms, linkedKey, goTo } = usePlace(players);
  const OffPlan = useService(OffPlanSlot).View;
  const [first] = rooms;

  return (
    <Stack className={styles.venue}>
      <div className={styles.top}>
        <LocationChoice
          players={players}
          name={first ? locationNameOf(first.player) : null}
          onChoose={goTo}
        />
        {first && locationId && <StoreLinks locationId={locationId} />}
      </div>
      <FleetNotices />
      {OffPlan && <OffPlan near={rooms.map(({ player }) => player)} />}
      {first && locationId ? (
        <Fragment key={locationId}>
          <SceneBar locationId={locationId} rooms={rooms} />
          <RoomGrid locationId={locationId} rooms={rooms} linkedKey={linkedKey} />
        </Fragment>
      ) : (
        <NoRooms isRoom={Boolean(linkedKey)} />
      )}
    </Stack>
  );
}

function StoreLinks({ locationId }: { locationId: string }) {
  const mayOpen = useMayOpen();
  return (
    <div className={styles.links}>
      {mayOpen('locations') && locationId !== NO_LOCATION && (
        <Link to={pathTo('store', locationId)} className={buttonClass('quiet')}>
          <Store />
          <span>Store page</span>
        </Link>
      )}
      {mayOpen('passes') && (
        <Link to={newPassPath(locationId)} className={buttonClass('quiet')}>
          <TicketPlus />
          <span>New pass</span>
        </Link>
      )}
      <Link to={roomCardsPath({ location: locationId })} className={buttonClass('quiet')}>
        <QrCode />
        <span>QR cards</span>
      </Link>
    </div>
  );
}
