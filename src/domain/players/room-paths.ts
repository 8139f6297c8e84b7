import { pathTo } from '../shared/paths';
import { playerKey, type PlayerRef } from './player';

/** Stands for the location of players that have none. */
export const NO_LOCATION = 'none';

export const roomsPath = (locationId: string): string =>
  `${pathTo('rooms')}?location=${encodeURIComponent(locationId)}`;

/** It names no location, so a printed card still works after its player has moved. */
export const roomPath = (player: PlayerRef): string =>
  `${pathTo('rooms')}?room=${encodeURIComponent(playerKey(player))}`;

export const newPassPath = (locationId: string): string =>
  `${pathTo('newPass')}?location=${encodeURIComponent(locationId)}`;

export const roomCardsPath = (of: { location: string } | { room: string }): string =>
  `${pathTo('roomCards')}?${new URLSearchParams(of)}`;
