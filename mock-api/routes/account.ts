import * as v from 'valibot';
import { newSecret } from '../data/secrets';
import { OPTION, type Account, type Zone } from '../data/tables';
import { call, openCall } from '../http/call';
import { email, read, text } from '../http/form';
import { permitIf } from '../http/ownership';
import { invalid, Refusal } from '../http/refusal';
import { ok, SUCCESS } from '../http/success';
import type { World } from '../world';
import { isSigningUp } from './locations';

const SESSION_LENGTH_S = 30 * 86_400;

export function openSession({ tables, clock }: World, account: Account) {
  const id = newSecret('access');
  tables.sessions.push({ id, accountId: account.id, expiresAt: clock.now() + SESSION_LENGTH_S });
  return { access_token: id, expires_in: SESSION_LENGTH_S, refresh_token: newSecret('refresh') };
}

const sessionCalls = [
  openCall('GET /generate/csrf', ({ world }) => {
    const csrf = newSecret('csrf');
    world.tables.csrfTokens.push({ id: csrf });
    return ok({ csrf });
  }),

  openCall('POST /login', ({ world, form, account: signedIn }) => {
    const { email, password } = read(form, { email: text, password: text });
    const account = world.accountByEmail(email);
    if (account?.password !== password) {
      throw new Refusal(401, { code: 401, success: 0, error: 1, message: 'Invalid credentials.' });
    }
    if (account === signedIn) return { ...SUCCESS, message: 'User is already logged in' };
    return {
      ...ok(openSession(world, account)),
      is_demo_signup: demoSignupZones(world, account).length > 0,
    };
  }),

  call('POST /logout', ({ world: { tables }, bearerToken }) => {
    tables.sessions = tables.sessions.filter((session) => session.id !== bearerToken);
    return ok();
  }),
];

const SERVICE_OPTIONS = [
  { id: OPTION.lastFive, typeId: 5, name: 'Last 5 Tracks' },
  { id: OPTION.itOnly, typeId: 16, name: 'IT Only' },
  { id: OPTION.creative, typeId: 10, name: 'Creative' },
  { id: OPTION.accounting, typeId: 11, name: 'Accounting' },
  { id: OPTION.volume, typeId: 5, name: 'Volume Control' },
];

const demoSignupZones = (world: World, account: Account): Zone[] =>
  world.tables.zones.filter((zone) => zone.accountId === account.id && isSigningUp(zone));

const userCalls = [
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

const LINK_LIFETIME_S = 3600;
const STRENGTH_RULES = [/.{8}/, /[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/];

const newPasswordFields = {
  email,
  password: v.pipe(
    text,
    v.check(
      (password) => STRENGTH_RULES.every((rule) => rule.test(password)),
      'needs at least 8 characters, with upper and lower case, a number and a special character',
    ),
  ),
  password_confirmation: text,
};

function confirmed(
  { settings }: World,
  fields: { password: string; password_confirmation: string },
): string {
  if (settings.sandbox)
    throw invalid({
      password: ['This demo keeps no password that is typed, so its own stays as it is.'],
    });
  if (fields.password === fields.password_confirmation) return fields.password;
  throw invalid({ password: ['The password confirmation does not match.'] });
}

const passwordCalls = [
  openCall('POST /password/email', ({ world, form, origin }) => {
    const account = world.accountByEmail(read(form, { email }).email);
    if (!account) throw invalid({ email: ['No user has that email address.'] });
    const token = newSecret('reset');
    world.tables.resetEmails.push({
      id: token,
      to: account.email,
      link: `${origin}/password/reset/${token}`,
      sentAt: world.clock.now(),
      used: false,
    });
    return ok();
  }),

  openCall('POST /password/reset', ({ world, form }) => {
    const fields = read(form, { ...newPasswordFields, token: text });
    const account = world.accountByEmail(fields.email);
    if (!account) throw invalid({ email: ['No user has that email address.'] });
    const sent = world.tables.resetEmails.find(
      (row) => row.id === fields.token && row.to === account.email && !row.used,
    );
    if (!sent || world.clock.now() - sent.sentAt > LINK_LIFETIME_S) {
      throw invalid({ email: ['This password reset token is invalid.'] });
    }
    account.password = confirmed(world, fields);
    account.mustResetPassword = false;
    sent.used = true;
    return ok();
  }),

  call('PUT /user/:id', ({ world, account, form, params }) => {
    permitIf(Number(params.id) === account.id);
    const fields = read(form, { first_name: text, last_name: text, ...newPasswordFields });
    if (fields.email.toLowerCase() !== account.email) {
      throw invalid({ email: ['The email cannot be changed here.'] });
    }
    account.password = confirmed(world, fields);
    account.firstName = fields.first_name;
    account.lastName = fields.last_name;
    account.mustResetPassword = false;
    return ok();
  }),
];

export const accountCalls = [...sessionCalls, ...userCalls, ...passwordCalls];
