import { OPTION, type Account, type Zone } from '../data/tables';
import { call, SUCCESS } from '../http/call';
import type { World } from '../world';
import { isSigningUp } from './demo-signup';

const SERVICE_OPTIONS = [
  { id: OPTION.lastFive, typeId: 5, name: 'Last 5 Tracks' },
  { id: OPTION.itOnly, typeId: 16, name: 'IT Only' },
  { id: OPTION.creative, typeId: 10, name: 'Creative' },
  { id: OPTION.accounting, typeId: 11, name: 'Accounting' },
  { id: OPTION.volume, typeId: 5, name: 'Volume Control' },
];

export const demoSignupZones = (world: World, account: Account): Zone[] =>
  world.tables.zones.filter((zone) => zone.accountId === account.id && isSigningUp(zone));

export const userCalls = [
  call('GET /user', ({ world, account }) => ({
    ...SUCCESS,
    id: account.id,
    email: account.email,
    first_name: account.firstName,
    last_name: account.lastName,
    force_password_reset: Number(account.mustResetPassword),
    service_options: SERVICE_OPTIONS.filter(({ id }) => account.optionIds.includes(id)).map(
      ({ id, typeId, name }) => ({
        service_option_id: id,
        service_option_type_id: typeId,
        service_option_name: name,
      }),
    ),
    has_samples: account.hasSamples,
    has_documents: account.hasDocuments,
    demo_signup_zones: demoSignupZones(world, account).map((zone) => ({
      location_id: zone.locationId,
      location_zone_id: zone.id,
      demo_signup_status_id: zone.demoSignupStatusId,
    })),
    isJimmyJohns: account.isChain,
  })),
];
