import type { Observable } from 'rxjs';
import type { LocationDetails } from '../domain/locations/details';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../domain/locations/signup';

export abstract class LocationDetailsApi {
  abstract read(id: string): Observable<LocationDetails>;
  abstract save(id: string, details: LocationDetails): Observable<unknown>;
  /** A field that is left out stays as it is. */
  abstract describeSoundSystem(id: string, answer: Partial<SoundSystem>): Observable<unknown>;
  abstract requestDemo(id: string, request: DemoRequest): Observable<unknown>;
  abstract skipDemo(id: string, refusal: DemoRefusal): Observable<unknown>;
}
