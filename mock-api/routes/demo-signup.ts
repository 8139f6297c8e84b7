import type { Location, Zone } from '../data/tables';
import { assumedCall, ok, type SignedInVisit } from '../http/call';
import { calendarDate, oneOf, optionalText, read } from '../http/form';
import { Refusal } from '../http/refusal';
import type { World } from '../world';
import { ownedLocation } from './ownership';

export const SIGNUP_STATUS = {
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

export const signupStatusOf = (world: World, location: Location): number | null =>
  zonesSigningUp(world, location)[0]?.demoSignupStatusId ?? null;

/** Going back to an earlier step does not undo the later ones. */
export function moveSignupOn(world: World, location: Location, status: number): void {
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

export const demoSignupCalls = [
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
