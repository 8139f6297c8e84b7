import { map } from 'rxjs';
import * as v from 'valibot';
import type { Location } from '../../domain/location';
import type { LocationsApi } from '../../ports/locations-api';
import type { HttpClient } from '../http/http-client';
import { enveloped, id, rows, text } from '../http/schema';

export const locationZonesReply = enveloped(
  v.object({
    locations: v.nullable(rows(v.object({ id, name: text })), []),
    location_zones: v.nullish(rows(v.object({ id, name: text, location_id: id })), []),
  }),
);

export class HttpLocationsApi implements LocationsApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return this.http.get('/location_zone', locationZonesReply).pipe(
      map(({ locations, location_zones }) => {
        const byId = new Map<string, Location>(
          locations.map((location) => [location.id, { ...location, zones: [] }]),
        );
        location_zones.forEach(({ location_id, ...zone }) =>
          byId.get(location_id)?.zones.push(zone),
        );
        return [...byId.values()];
      }),
    );
  }
}
