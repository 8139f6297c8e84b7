import { useMemo, useState } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { locationIdOf, roomsAt } from '../../domain/rooms/rooms';
import { NowPlaying } from '../../services/players/now-playing';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';

/** The location and the room that the address names, or else where the selected player is. */
export function usePlace(players: Player[]) {
  const [query, setQuery] = useQuery();
  const nowPlaying = useService(NowPlaying);
  // Fixed at first, so that the rooms never change under a thumb.
  const [usual] = useState(() => nowPlaying.state$.value.player ?? players[0]);
  const linked = query.room
    ? players.find((player) => playerKey(player) === query.room)
    : undefined;
  const locationId = linked
    ? locationIdOf(linked)
    : query.room
      ? null
      : (query.location ?? (usual && locationIdOf(usual)) ?? null);
  const rooms = useMemo(
    () => (locationId ? roomsAt(locationId, players) : []),
    [locationId, players],
  );
  return {
    locationId,
    rooms,
    linkedKey: query.room,
    goTo: (location: string) => setQuery({ location }),
  };
}
