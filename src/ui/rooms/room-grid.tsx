import { useDeferredValue, useMemo } from 'react';
import { playerKey } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { Account } from '../../services/account/account';
import { Rooms } from '../../services/rooms/rooms';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { RoomCard } from './room-card';
import styles from './rooms.module.css';
import { useIsWide } from './use-is-wide';

/** The others are drawn a moment later. */
const ROOMS_ON_A_SCREEN = 9;
/** More are easier to scan as small cards, which also cost far less to draw. */
const MOST_LARGE_ROOMS = 6;

interface Props {
  locationId: string;
  rooms: Room[];
  /** The room that the address names. */
  linkedKey?: string;
}

/** A store's rooms, each with its controls, kept fresh while they are shown. */
export function RoomGrid({ locationId, rooms, linkedKey }: Props) {
  const service = useService(Rooms);
  const user = useService(Account).current();
  const isLarge = useIsWide() && rooms.length <= MOST_LARGE_ROOMS;
  const drawn = useDeferredValue(true, false) ? rooms : rooms.slice(0, ROOMS_ON_A_SCREEN);
  useRunning(useMemo(() => service.watch(locationId), [service, locationId]));

  return (
    user && (
      <div className={styles.rooms} data-large={isLarge}>
        {drawn.map(({ name, player }) => (
          <RoomCard
            key={playerKey(player)}
            name={name}
            room={service.of(player)}
            user={user}
            isLinked={playerKey(player) === linkedKey}
            isLarge={isLarge}
          />
        ))}
      </div>
    )
  );
}
