import { call, ok, SUCCESS, type SignedInVisit } from '../http/call';
import { oneOf, read } from '../http/form';
import { allOwned } from './ownership';

const locationNames = (visit: SignedInVisit) =>
  allOwned(visit, visit.world.tables.locations).map(({ id, details }) => ({
    id,
    name: details.name,
  }));

export const locationCalls = [
  call('GET /location_zone', (visit) => ({
    ...SUCCESS,
    locations: locationNames(visit),
    location_zones: allOwned(visit, visit.world.tables.zones).map((zone) => ({
      id: zone.id,
      name: zone.name,
      location_id: zone.locationId,
    })),
  })),

  call('GET /location', (visit) => {
    read(visit.query, { include_associated: oneOf(['1']) });
    return ok({ locations: locationNames(visit) });
  }),
];
