import type { Observable } from 'rxjs';
import type { Location } from '../domain/locations/location';
import type { Listing } from '../domain/shared/listing';

export abstract class LocationsApi {
  abstract all(): Observable<Listing<Location>>;
}
