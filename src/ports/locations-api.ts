import type { Observable } from 'rxjs';
import type { Location } from '../domain/location';
import type { Listing } from '../domain/listing';

export abstract class LocationsApi {
  abstract all(): Observable<Listing<Location>>;
}
