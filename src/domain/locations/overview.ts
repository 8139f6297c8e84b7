import type { Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { compareNaturally } from '../shared/text';
import type { Location, Zone } from './location';

export interface ZoneOverview extends Zone {
  players: Player[];
}

export interface LocationOverview extends Location {
  storeNumber: string;
  zones: ZoneOverview[];
}

const byName = (a: { name: string }, b: { name: string }) => compareNaturally(a.name, b.name);

/** Locations and their zones in natural order, each zone with its players. */
export function overviewOf(locations: Location[], players: Player[]): LocationOverview[] {
  const byZone = groupBy(players, ({ zoneId }) => zoneId);
  return [...locations].sort(byName).map((location) => {
    const zones = location.zones
      .sort(byName)
      .map((zone) => ({ ...zone, players: byZone.get(zone.id) ?? [] }));
    return {
      ...location,
      zones,
      storeNumber: zones.flatMap((zone) => zone.players)[0]?.storeNumber ?? '',
    };
  });
}
