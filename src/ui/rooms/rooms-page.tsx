import { QrCode, TicketPlus } from 'lucide-react';
import { Fragment, useDeferredValue, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { EMPTY } from 'rxjs';
import { playerKey, type Player } from '../../domain/players/player';
import { newPassPath, roomCardsPath } from '../../domain/players/room-paths';
import { locationNameOf } from '../../domain/rooms/rooms';
import { Account } from '../../services/account/account';
import { Rooms } from '../../services/rooms/rooms';
import { FleetNotices, WithFleet } from '../board/with-fleet';
import { buttonClass } from '../kit/controls/button';
import { classNames, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { OffPlanSlot } from '../playback/slots';
import { LocationChoice } from './location-choice';
import { NoRooms } from './no-rooms';
import { RoomCard } from './room-card';
import styles from './rooms.module.css';
import { SceneBar } from './scene-bar';
import { useHasPasses } from './use-has-passes';
import { usePlace } from './use-place';

/** The others are drawn a moment later. */
const ROOMS_ON_A_SCREEN = 9;

export const RoomsPage = () => <WithFleet>{(players) => <Venue players={players} />}</WithFleet>;

function Venue({ players }: { players: Player[] }) {
  const service = useService(Rooms);
  const user = useService(Account).current();
  const { locationId, rooms, linkedKey, goTo } = usePlace(players);
  const OffPlan = useService(OffPlanSlot).View;
  const hasPasses = useHasPasses();
  const linkClass = classNames(buttonClass('quiet'), styles.cardsLink);
  const [first] = rooms;
  const drawn =
    useDeferredValue<string | null>(locationId, null) === locationId
      ? rooms
      : rooms.slice(0, ROOMS_ON_A_SCREEN);

  useRunning(
    useMemo(() => (locationId ? service.watch(locationId) : EMPTY), [service, locationId]),
  );

  return (
    <Stack className={styles.venue}>
      <div className={styles.top}>
        <LocationChoice
          players={players}
          name={first ? locationNameOf(first.player) : null}
          onChoose={goTo}
        />
        {first && locationId && (
          <div className={styles.links}>
            {hasPasses && (
              <Link to={newPassPath(locationId)} aria-label="New pass" className={linkClass}>
                <TicketPlus />
                <span>New pass</span>
              </Link>
            )}
            <Link
              to={roomCardsPath({ location: locationId })}
              aria-label="QR cards"
              className={linkClass}
            >
              <QrCode />
              <span>QR cards</span>
            </Link>
          </div>
        )}
      </div>
      <FleetNotices />
      {OffPlan && <OffPlan near={rooms.map(({ player }) => player)} />}
      {first && locationId && user ? (
        <Fragment key={locationId}>
          <SceneBar locationId={locationId} rooms={rooms} />
          <div className={styles.rooms}>
            {drawn.map(({ name, player }) => (
              <RoomCard
                key={playerKey(player)}
                name={name}
                room={service.of(player)}
                user={user}
                isLinked={playerKey(player) === linkedKey}
              />
            ))}
          </div>
        </Fragment>
      ) : (
        <NoRooms isRoom={Boolean(linkedKey)} />
      )}
    </Stack>
  );
}
