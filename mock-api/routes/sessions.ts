import { newSecret } from '../data/secrets';
import type { Account } from '../data/tables';
import { call, ok, openCall, SUCCESS } from '../http/call';
import { read, text } from '../http/form';
import { Refusal } from '../http/refusal';
import type { World } from '../world';
import { demoSignupZones } from './user';

const SESSION_LENGTH_S = 30 * 86_400;

function openSession({ tables, clock }: World, account: Account) {
  const id = newSecret('access');
  tables.sessions.push({ id, accountId: account.id, expiresAt: clock.now() + SESSION_LENGTH_S });
  return { access_token: id, expires_in: SESSION_LENGTH_S, refresh_token: newSecret('refresh') };
}

const ownsStore = ({ tables }: World, account: Account, storeNumber: string) =>
  account.storeNumber !== null &&
  (account.storeNumber === storeNumber ||
    tables.locations.some(
      (row) => row.accountId === account.id && row.storeNumber === storeNumber,
    ));

export const sessionCalls = [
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

  openCall('POST /login/player', ({ world, form }) => {
    const { email, store_number } = read(form, { email: text, store_number: text });
    const account = world.accountByEmail(email);
    if (!account || !ownsStore(world, account, store_number)) {
      throw new Refusal(200, { error: 1, message: 'Invalid credentials.' });
    }
    return openSession(world, account);
  }),

  call('POST /logout', ({ world: { tables }, bearerToken }) => {
    tables.sessions = tables.sessions.filter((session) => session.id !== bearerToken);
    return ok();
  }),
];
