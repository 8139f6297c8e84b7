import * as v from 'valibot';
import type { Location } from '../data/tables';
import { assumedCall, call, ok, SUCCESS, type SignedInVisit } from '../http/call';
import { email, oneOf, optionalText, read, text, twoLetters } from '../http/form';
import { invalid } from '../http/refusal';
import { moveSignupOn, signupStatusOf, SIGNUP_STATUS } from './demo-signup';
import { allOwned, ownedLocation } from './ownership';

const COUNTRIES_WITH_STATES = ['US', 'CA'];

// Names and ISO codes stand in for ids, because the real reference ids are not known.
const detailFields = {
  name: text,
  category: text,
  address_1: text,
  address_2: optionalText(),
  city: text,
  state: optionalText(),
  postal: text,
  country: twoLetters,
  phone: v.pipe(text, v.regex(/^(\D*\d){7}/, 'must have at least 7 digits')),
  contact_first_name: text,
  contact_last_name: text,
  contact_email: email,
  contact_role: text,
};

const locationNames = (visit: SignedInVisit) =>
  allOwned(visit, visit.world.tables.locations).map(({ id, details }) => ({
    id,
    name: details.name,
  }));

const locationReply = (visit: SignedInVisit, location: Location) =>
  ok({
    location: {
      id: location.id,
      store_number: location.storeNumber,
      demo_signup_status_id: signupStatusOf(visit.world, location),
      ...location.details,
    },
  });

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

  assumedCall('GET /location/:locationId', (visit) =>
    locationReply(visit, ownedLocation(visit, visit.params.locationId)),
  ),

  assumedCall('PUT /location/:locationId', (visit) => {
    const location = ownedLocation(visit, visit.params.locationId);
    const details = read(visit.form, detailFields);
    if (COUNTRIES_WITH_STATES.includes(details.country) && !v.is(twoLetters, details.state)) {
      throw invalid({ state: ['The state field must be a two-letter code.'] });
    }
    const isRenamed = details.name !== location.details.name;
    if (isRenamed && locationNames(visit).some(({ name }) => name === details.name)) {
      throw invalid({ name: ['Another of your locations has this name.'] });
    }
    location.details = details;
    moveSignupOn(visit.world, location, SIGNUP_STATUS.needsSoundSystem);
    return locationReply(visit, location);
  }),
];
