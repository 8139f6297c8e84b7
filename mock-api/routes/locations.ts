import * as v from 'valibot';
import type { Location, Zone } from '../data/tables';
import { assumedCall, call, type SignedInVisit } from '../http/call';
import { calendarDate, email, oneOf, optionalText, read, text, twoLetters } from '../http/form';
import { allOwned, ownedLocation } from '../http/ownership';
import { invalid, Refusal } from '../http/refusal';
import { ok, SUCCESS } from '../http/success';
import type { World } from '../world';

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

export const locationNames = (visit: SignedInVisit) =>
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

const detailCalls = [
  call('GET /location_zone', (visit) => ({
    ...SUCCESS,
    locations: locationNames(visit),
    location_zones: allOwned(visit, visit.world.tables.zones).map((zone) => ({
      id: zone.id,
      name: zone.name,
      location_id: zone.locationId,
    })),
  })),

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

const SIGNUP_STATUS = {
  needsDetails: 12,
  needsSoundSystem: 13,
  needsDecision: 14,
  demoRequested: 4,
  demoSkipped: 16,
};

const { needsDetails, needsSoundSystem, needsDecision, demoRequested, demoSkipped } = SIGNUP_STATUS;
const UNFINISHED = [needsDetails, needsSoundSystem, needsDecision];

export const isSigningUp = (zone: Zone): boolean =>
  UNFINISHED.includes(zone.demoSignupStatusId ?? 0);

const zonesSigningUp = (world: World, location: Location) =>
  world.tables.zones.filter((zone) => zone.locationId === location.id && isSigningUp(zone));

const signupStatusOf = (world: World, location: Location): number | null =>
  zonesSigningUp(world, location)[0]?.demoSignupStatusId ?? null;

/** Going back to an earlier step does not undo the later ones. */
function moveSignupOn(world: World, location: Location, status: number): void {
  for (const zone of zonesSigningUp(world, location)) {
    zone.demoSignupStatusId = UNFINISHED.includes(status)
      ? Math.max(status, zone.demoSignupStatusId ?? status)
      : status;
  }
}

function finishStep(visit: SignedInVisit, status: number) {
  const location = ownedLocation(visit, visit.params.locationId);
  if (signupStatusOf(visit.world, location) === null) {
    throw new Refusal(409, { message: 'This location has already been set up.' });
  }
  moveSignupOn(visit.world, location, status);
  return ok({ demo_signup_status_id: status });
}

const demoSignupCalls = [
  assumedCall('POST /location/:locationId/demo_signup/existing_new', (visit) => {
    read(visit.form, { sound_system: oneOf(['existing', 'new']), notes: optionalText(2000) });
    return finishStep(visit, needsDecision);
  }),

  assumedCall('POST /location/:locationId/demo_signup/demo', (visit) => {
    read(visit.form, { start_date: calendarDate, notes: optionalText(2000) });
    return finishStep(visit, demoRequested);
  }),

  assumedCall('POST /location/:locationId/demo_signup/skip_demo', (visit) => {
    read(visit.form, { notes: optionalText(2000) });
    return finishStep(visit, demoSkipped);
  }),
];

export const locationCalls = [...detailCalls, ...demoSignupCalls];
