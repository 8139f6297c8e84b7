import * as v from 'valibot';
import type { LocationDetails } from '../../domain/locations/details';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../../domain/locations/signup';
import type { LocationDetailsApi } from '../../ports/locations/location-details-api';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { id } from '../http/schema';
import type { AssumedWriter, WireNames } from './assumed-writer';
import { named, textsAt } from './reply-parts';

const WIRE_NAMES: WireNames<LocationDetails> = {
  name: 'name',
  category: 'category',
  phone: 'phone',
  country: 'country',
  address1: 'address_1',
  address2: 'address_2',
  city: 'city',
  state: 'state',
  postal: 'postal',
  firstName: 'contact_first_name',
  lastName: 'contact_last_name',
  email: 'contact_email',
  role: 'contact_role',
};

export const locationDetailsReply = named(
  'location',
  v.pipe(v.looseObject({ id }), textsAt(WIRE_NAMES)),
);

const stepPath = (locationId: string, step: string) =>
  path`/location/${locationId}/demo_signup/${step}`;

export class HttpLocationDetailsApi implements LocationDetailsApi {
  constructor(
    private readonly http: HttpClient,
    private readonly writer: AssumedWriter,
  ) {}

  read(locationId: string) {
    return this.http.get(path`/location/${locationId}`, locationDetailsReply);
  }

  save(locationId: string, details: LocationDetails) {
    return this.writer.send('PUT', path`/location/${locationId}`, details, WIRE_NAMES);
  }

  describeSoundSystem(locationId: string, answer: SoundSystem) {
    const names = { soundSystem: 'sound_system', notes: 'notes' };
    return this.writer.send('POST', stepPath(locationId, 'existing_new'), answer, names);
  }

  requestDemo(locationId: string, request: DemoRequest) {
    const names = { startDate: 'start_date', notes: 'notes' };
    return this.writer.send('POST', stepPath(locationId, 'demo'), request, names);
  }

  skipDemo(locationId: string, refusal: DemoRefusal) {
    return this.writer.send('POST', stepPath(locationId, 'skip_demo'), refusal, { notes: 'notes' });
  }
}
