import { DEMO_PASSWORD, personas, storeOwners } from '../../../mock-api/personas';
import { Releases } from '../../services/releases/releases';
import { FAULTS, type RecordedMock } from './replies';
import { always, wait, type Row } from './row';
import { choose, holds, press, shows, submit, type } from './screen';

const { email } = personas.manager;
const NEW_PASSWORD = { Password: 'New-pass2!', 'Confirm password': 'New-pass2!' };
const EXPIRED = 'Your session has ended';
const isHome = holds('[aria-label="Now playing"] [data-stage] h2');
const refusedAs = (message: string) => ({ 401: message, 422: message });

async function resetLink({ url }: RecordedMock): Promise<string> {
  const { data } = await (await fetch(`${url}/api/generate/csrf`)).json();
  const headers = {
    'X-CSRF-TOKEN': data.csrf,
    'Content-Type': 'application/x-www-form-urlencoded',
  };
  await fetch(`${url}/api/password/email`, { method: 'POST', headers, body: `email=${email}` });
  const { emails } = await (await fetch(`${url}/__mock/inbox`)).json();
  return `/password/reset/${emails[0].token}`;
}

const forgot = {
  as: null,
  at: '/password/reset',
  typed: { Email: email },
  act: [submit],
  isDone: shows('has been sent to'),
};

export const ACCOUNT_ROWS: Row[] = [
  {
    call: 'GET /generate/csrf',
    ...forgot,
    // The write goes without a token, and the server refuses that.
    says: Object.fromEntries(
      FAULTS.map((fault) => [fault, 'could not confirm that the request came from this page']),
    ),
  },
  { call: 'POST /password/email', ...forgot, says: refusedAs('There was a problem sending') },
  {
    call: 'POST /login',
    as: null,
    at: '/',
    typed: { Email: email, Password: DEMO_PASSWORD },
    act: [submit],
    isDone: isHome,
    says: refusedAs('Invalid username or password'),
    needsReply: true,
  },
  {
    call: 'POST /logout',
    at: '/support',
    act: [press('Sign out')],
    isDone: shows('Welcome back'),
    copesWith: always,
  },
  {
    call: 'POST /password/reset',
    as: null,
    at: resetLink,
    typed: { Email: email, ...NEW_PASSWORD },
    act: [submit],
    isDone: shows('Your password has been reset'),
    says: { 401: 'Please make sure your passwords match' },
  },
  {
    call: 'GET /user',
    at: '/',
    retry: [wait(20_000)],
    isDone: isHome,
    says: { 422: EXPIRED },
  },
  {
    call: 'PUT /user/{id}',
    as: 'forcedReset',
    at: '/',
    typed: NEW_PASSWORD,
    act: [submit],
    isDone: isHome,
  },
  { call: 'POST /event', at: '/', isDone: isHome, copesWith: (fault) => fault !== 401, retry: [] },
  {
    call: 'GET /version.txt',
    as: null,
    at: '/',
    act: [({ page }) => page.resume()],
    isDone: ({ root }) => root.get(Releases).update$.value === 'current',
    copesWith: always,
  },
];

const CARD = {
  'Card first name': 'Ada',
  'Card last name': 'Reyes',
  'Card number': '4111 1111 1111 1111',
  'Expiration month': '01',
  'Expiration year': '2031',
  'Card CVV': '007',
};
const OWNER = {
  Email: storeOwners.oneStore.email,
  'Store number': storeOwners.oneStore.storeNumber,
};
const portal = { as: null, at: '/update_payment' };
const ownerSignIn = [type(OWNER), submit];
const addCard = [press('Add Payment Method'), type(CARD), submit];

/** A payment that may have arrived is asked about first. */
const insist = () => void (shows('Send it anyway')() && press('Send it anyway')());

export const PAYMENT_ROWS: Row[] = [
  {
    call: 'POST /login/player',
    ...portal,
    typed: OWNER,
    act: [submit],
    isDone: shows('Billing details'),
    says: refusedAs('Invalid email or store number'),
    needsReply: true,
  },
  {
    call: 'GET /location',
    ...portal,
    act: ownerSignIn,
    retry: [
      () => (shows(EXPIRED)() ? ownerSignIn : [press('Click here')]).forEach((step) => step()),
    ],
    isDone: shows('Billing details'),
  },
  {
    call: 'POST /payment',
    needsYes: true,
    at: '/update_payments',
    before: [press('Add Payment Method')],
    typed: CARD,
    act: [submit],
    retry: [submit, insist],
    isDone: shows('Payment Method has been saved'),
  },
  {
    call: 'POST /payment/jimmyjohns',
    needsYes: true,
    ...portal,
    before: ownerSignIn,
    typed: {
      ...CARD,
      'Billing address': '1 Elm St',
      'Billing city': 'Boston',
      'Billing state': 'MA',
      'Billing postal': '02134',
      'Billing email': 'ada@example.com',
    },
    act: [submit],
    retry: [submit, insist],
    isDone: shows('Success: payment method has been saved'),
    backToDraft: ownerSignIn,
  },
  {
    call: 'POST /onboarding/jimmyjohns',
    as: null,
    at: '/jj_signup',
    before: [choose('Billing same as store'), ...addCard],
    typed: {
      'Store number': '0042',
      'Store address': '1 Elm St',
      'Store city': 'Boston',
      'Store state': 'MA',
      'Store zip': '02134',
      'Store phone': '617 555 0100',
      'Service start date': '2031-03-01',
      'Primary contact name': 'Ada Reyes',
      'Primary contact phone': '617 555 0101',
      'Primary contact email': 'ada@example.com',
      Signature: 'Ada Reyes',
      Date: '2031-02-20',
    },
    act: [submit],
    retry: [
      async ({ wait }) => {
        if (!shows('work for one attempt')()) return;
        for (const step of addCard) await Promise.resolve(step()).then(() => wait());
      },
      submit,
    ],
    isDone: shows('Success: signup form has been saved'),
    says: { 401: 'Your activation form was not saved' },
  },
];
