import { map, toArray } from 'rxjs';
import * as v from 'valibot';
import type { Location } from '../../domain/locations/location';
import type { LocationsApi } from '../../ports/locations-api';
import type { HttpClient } from '../http/http-client';
import { lists, rows } from '../http/list-replies';
import { idOf, joined, readPages, type Page } from '../http/paging';
import { id, text } from '../http/schema';

export const locationZonesReply = v.pipe(
  lists({
    locations: rows(v.object({ id, name: text })),
    location_zones: rows(v.object({ id, name: text, location_id: id })),
  }),
  v.transform(({ locations, location_zones }) => ({ locations, zones: location_zones })),
);

function locationsIn(pages: Page<v.InferOutput<typeof locationZonesReply>>[]) {
  const locations = joined(
    pages.map((page) => ({ ...page, value: page.value.locations })),
    idOf,
  );
  const byId = new Map<string, Location>(
    locations.rows.map((row) => [row.id, { ...row, zones: [] }]),
  );
  const zones = pages.map(({ value }) => value.zones);
  for (const { location_id, ...zone } of zones.flatMap((list) => list.rows)) {
    const siblings = byId.get(location_id)?.zones;
    if (!siblings?.some(({ id }) => id === zone.id)) siblings?.push(zone);
  }
  const unreadable = zones.reduce((sum, list) => sum + list.unreadable, locations.unreadable);
  return { ...locations, rows: [...byId.values()], unreadable };
}

export class HttpLocationsApi implements LocationsApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return readPages(
      this.http,
      this.http.url('/location_zone'),
      locationZonesReply,
      Object.values,
    ).pipe(toArray(), map(locationsIn));
  }
}
