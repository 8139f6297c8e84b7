import type { Observable } from 'rxjs';
import type { Location } from '../domain/location';

export abstract class LocationsApi {
  abstract all(): Observable<Location[]>;
}
