import { Fragment } from 'react';
import type { Player } from '../../domain/players/player';
import { roomNameOf, storeNameOf } from '../../domain/players/room-name';
import { placeKeyOf } from '../../domain/schedules/planner';
import { groupBy } from '../../domain/shared/group-by';
import { compareNaturally, formatNumber } from '../../domain/shared/text';
import { StoreLink } from '../players/store-link';

interface Props {
  players: Player[];
  most?: number;
  /** After each store, which of its rooms are meant. */
  namesRooms?: boolean;
}

/** The stores of these players, each leading to its page. */
export function StoreLinks({ players, most = 8, namesRooms }: Props) {
  const stores = [...groupBy(players, placeKeyOf)]
    .flatMap(([key, rooms]) =>
      rooms
        .slice(0, 1)
        .map((first) => ({ key, rooms, name: storeNameOf(first), id: first.locationId })),
    )
    .sort((a, b) => compareNaturally(a.name, b.name));
  return (
    <>
      {stores.slice(0, most).map(({ key, rooms, name, id }, index) => {
        const names = namesRooms
          ? rooms.map(roomNameOf).filter((room) => room && room !== name)
          : [];
        return (
          <Fragment key={key}>
            {index > 0 && <span> · </span>}
            <StoreLink locationId={id}>{name}</StoreLink>
            {names.length > 0 && <bdi>{` (${names.join(', ')})`}</bdi>}
          </Fragment>
        );
      })}
      {stores.length > most && <span>{` · and ${formatNumber(stores.length - most)} more`}</span>}
    </>
  );
}
