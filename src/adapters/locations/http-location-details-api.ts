import { map } from 'rxjs';
import * as v from 'valibot';
import type { LocationDetails } from '../../domain/locations/details';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../../domain/locations/signup';
import { COUNTRIES, countryIdOf } from '../../domain/places/countries';
import type { ReferenceId } from '../../domain/places/reference-id';
import { stateIdOf, STATES } from '../../domain/places/states';
import type { Config } from '../../domain/shared/config';
import type { LocationDetailsApi } from '../../ports/location-details-api';
import { holding, misfitAsAbsent, textsAt } from '../http/assumed-replies';
import type { AssumedWriter, WireNames } from '../http/assumed-writer';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { named } from '../http/payload';
import { isRecord, maybe, number } from '../http/schema';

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

const firstOf = (list: unknown): Record<string, unknown> => Object(isRecord(list) ? list[0] : null);

/** The payment call nests a location's address and contact, so a read may well do the same. */
function flattened(location: Record<string, unknown>): Record<string, unknown> {
  const contact = Object.entries(firstOf(location.contact));
  return {
    ...firstOf(location.address),
    ...Object.fromEntries(contact.map(([name, value]) => [`contact_${name}`, value])),
    ...location,
  };
}

const details = v.pipe(
  holding(['address_1', 'city', 'postal']),
  textsAt<LocationDetails, Record<string, unknown>>(WIRE_NAMES),
);
const placeIds = v.object({ country_id: maybe(number), state_id: maybe(number) });

export const locationDetailsReply = named(
  'location',
  v.pipe(v.looseObject({}), v.transform(flattened), v.intersect([details, placeIds])),
);

/** An id says which place it is only where the configuration knows it. */
function withPlaces(
  { country_id, state_id, ...details }: v.InferOutput<typeof locationDetailsReply>,
  config: Config,
): LocationDetails {
  const is = (wanted: number | null, { id, isProvisional }: ReferenceId) =>
    id === wanted && (!isProvisional || config.payment.sandbox);
  const country = COUNTRIES.find(({ code }) => is(country_id, countryIdOf(code, config)));
  const state = STATES.find((state) => is(state_id, stateIdOf(state, config)));
  return {
    ...details,
    country: details.country || (country?.code ?? ''),
    state: details.state || (state?.abbreviation ?? ''),
  };
}

const stepPath = (locationId: string, step: string) =>
  path`/location/${locationId}/demo_signup/${step}`;

export class HttpLocationDetailsApi implements LocationDetailsApi {
  constructor(
    private readonly http: HttpClient,
    private readonly writer: AssumedWriter,
    private readonly config: Config,
  ) {}

  read(locationId: string) {
    return this.http.get(path`/location/${locationId}`, locationDetailsReply).pipe(
      map((reply) => withPlaces(reply, this.config)),
      misfitAsAbsent(),
    );
  }

  save(locationId: string, details: LocationDetails) {
    return this.writer.send('PUT', path`/location/${locationId}`, details, WIRE_NAMES);
  }

  describeSoundSystem(locationId: string, answer: Partial<SoundSystem>) {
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
