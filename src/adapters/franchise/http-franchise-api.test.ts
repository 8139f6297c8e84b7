import { defer, firstValueFrom } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { fleetStoreOwner, storeOwners } from '../../../mock-api/personas';
import { explainPaymentFailure } from '../../domain/payment/payment-failure';
import { FranchiseApi } from '../../ports/franchise-api';
import { Tokenizer } from '../../ports/tokenizer';
import { Activation } from '../../services/franchise/activation';
import { OwnerSession } from '../../services/franchise/owner-session';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { liveMock } from '../../testing/live-app';
import { aBankAccount, aCard, anActivation, aPaymentUpdate } from '../../testing/payment-builders';
import { inArea } from '../../testing/test-app';
import { bindPortal } from '../../wiring/boot/root-container';
import franchise from '../../wiring/features/franchise';

const mock = liveMock();
const fieldsSentTo = async (path: string) => (await mock.received('POST', path)).at(-1).fields;

async function portal({ owner = storeOwners.oneStore, config = {} } = {}) {
  const app = inArea(
    await mock.app({ stateIds: { 'US-MA': 22, 'CA-ON': 60 }, countryIds: { FR: 75 }, ...config }),
    { needs: [franchise], bind: (container) => bindPortal(container, 'franchise') },
  );
  const tokens: string[] = [];
  const newToken = async () => {
    const token = `token-${tokens.length + 1}`;
    tokens.push(token);
    await mock.control('POST', '/tokens', { token });
    return token;
  };
  app.container
    .rebind(Tokenizer)
    .toConstantValue({ prepare() {}, tokenFor: () => defer(newToken) });
  await firstValueFrom(app.get(OwnerSession).signIn(` ${owner.email} `, ` ${owner.storeNumber} `));
  const ids = (await firstValueFrom(app.get(FranchiseApi).stores())).rows.map(({ id }) => id);
  const update = (changes?, storeIds = ids) =>
    firstValueFrom(app.get(PaymentUpdates).submit(aPaymentUpdate(changes), storeIds));
  return { ...app, ids, tokens, update };
}

it('signs in by e-mail and store number, apart from the workspace', async () => {
  const { store } = await portal();
  expect(await fieldsSentTo('/login/player')).toEqual({
    email: 'chain@example.com',
    store_number: '0042',
  });
  expect(store.read('franchise.tokens')).toMatchObject({ refreshToken: expect.any(String) });
  expect(store.read('workspace.tokens')).toBeNull();
});

describe('a payment update', () => {
  const address = 'location[address][0]';
  const contact = 'location[contact][0]';
  const byCard = {
    one_time_token: 'token-1',
    type: 'card',
    name: 'Ada Reyes',
    [`${address}[category_type]`]: 'billing',
    [`${address}[address_1]`]: '1 Elm St',
    [`${address}[city]`]: 'Boston',
    [`${address}[country_id]`]: '1',
    [`${address}[postal]`]: '02134',
    [`${address}[state_id]`]: '22',
    [`${contact}[email]`]: 'Owner@Example.com',
    [`${contact}[category_type]`]: 'billing',
    [`${contact}[first_name]`]: 'Ada',
    [`${contact}[last_name]`]: 'Reyes',
  };
  const relations = (ids) =>
    Object.fromEntries(
      ids.flatMap((id, n) => [
        [`relations[${n}][type]`, 'Location'],
        [`relations[${n}][id]`, id],
      ]),
    );

  it.each([
    ['a card', {}, {}],
    [
      'a bank account',
      aBankAccount(),
      {
        type: 'ach',
        name: 'Bo Lind',
        [`${contact}[first_name]`]: 'Bo',
        [`${contact}[last_name]`]: 'Lind',
      },
    ],
    [
      'Canada',
      { billingCountry: 'CA', billingState: 'ON' },
      { [`${address}[country_id]`]: '42', [`${address}[state_id]`]: '60' },
    ],
    [
      'a country without states',
      { billingCountry: 'FR' },
      { [`${address}[country_id]`]: '75', [`${address}[state_id]`]: undefined },
    ],
  ])('sends exactly the specified fields for %s', async (_, changes, differences) => {
    const { update, ids } = await portal();
    await update(changes);
    expect(ids).toHaveLength(1);
    expect(await fieldsSentTo('/payment/jimmyjohns')).toEqual({
      ...byCard,
      ...differences,
      ...relations(ids),
    });
  });

  it('gets 450 stores through whole, and asks for no token for 451', async () => {
    await mock.control('POST', '/reset', { fleetSize: 451 });
    const { update, ids, tokens } = await portal({ owner: fleetStoreOwner });
    await expect(update()).rejects.toMatchObject({ description: expect.stringContaining('450') });
    expect(tokens).toEqual([]);
    await update({}, ids.slice(1));
    expect(Object.entries(await fieldsSentTo('/payment/jimmyjohns'))).toEqual(
      Object.entries({ ...byCard, ...relations(ids.slice(1)) }),
    );
    expect((await mock.control('GET', '/inbox')).payments[0].fields.locationIds).toHaveLength(450);
  });

  it('never sends a provisional id outside the sandbox', async () => {
    const { update, tokens } = await portal({ config: { payment: { sandbox: false } } });
    await expect(update({ billingState: 'NY' })).rejects.toMatchObject({
      description: expect.stringContaining('New York'),
    });
    expect([tokens, await mock.received('POST', '/payment')]).toEqual([[], []]);
  });

  const reason = { api_response: { response: { response_desc: 'NO FUNDS' } } };
  it.each([
    [200, { error: 1, code: 402, message: 'Declined.' }, 'Declined.'],
    [200, { error: true, code: 200, data: { fields: { name: 'Bad name.' } } }, '- Bad name.'],
    [200, { error: 1, data: { fields: [] } }, 'An error occurred.'],
    [402, { message: 'Declined.', data: reason }, 'ERROR: NO FUNDS'],
    [500, { data: { data: reason } }, 'ERROR: NO FUNDS'],
    [400, { message: 'Declined.' }, 'Error: Declined.'],
    [400, {}, 'Error creating payment. Check your entry and try again.'],
    [504, {}, 'We could not confirm whether your payment method was saved'],
    [200, { code: 200 }, 'saved'],
    [200, { success: '1' }, 'saved'],
  ])('reads %i %j as "%s", and sends it once', async (status, body, headline) => {
    const { update } = await portal();
    await mock.control('POST', '/faults', { path: '/payment', kind: 'reply', status, body });
    expect(
      await update().then(
        () => 'saved',
        (failure) => explainPaymentFailure(failure).lines[0],
      ),
    ).toBe(headline);
    expect(await mock.received('POST', '/payment')).toHaveLength(1);
  });
});

it.each([
  [aCard(), { type: 'card', name: 'Ada Reyes' }, 'CC xx111'],
  [aBankAccount(), { type: 'ach', name: 'Bo Lind' }, 'ACH xx789'],
])('adds method %# to one location', async (fields, sent, label) => {
  const { get, ids } = await portal();
  expect(await firstValueFrom(get(PaymentMethods).add(fields, ids[0]))).toMatchObject({ label });
  expect(await fieldsSentTo('/payment')).toEqual({
    one_time_token: 'token-1',
    'location[id]': ids[0],
    ...sent,
  });
});

describe('an activation', () => {
  const always = {
    service_start_date: '2031-03-01',
    primary_contact_name: 'Ada Reyes',
    primary_contact_phone: '617 555 0101',
    primary_contact_email: 'ada@example.com',
    signature: 'Ada Reyes',
    date: '2031-02-20',
    one_time_token: 'token-1',
    payment_type: 'ach',
    payment_name: 'Bo Lind',
    submitted: 'true',
  };
  const store = {
    is_ownership_transfer: '0',
    store_number: '0042',
    store_address: '1 Elm St',
    store_city: 'Boston',
    store_state: 'MA',
    store_zip: '02134',
    store_phone: '617 555 0100',
  };
  const ownBilling = {
    billing_same_as_store: '0',
    billing_address: '9 Bay St',
    billing_city: 'Toronto',
    billing_state: 'ON',
    billing_zip: 'M5J 2N8',
    billing_contact_name: 'Bo Lind',
    billing_contact_phone: '416 555 0102',
    billing_contact_email: 'bo@example.com',
  };
  const copiedBilling = {
    billing_same_as_store: '1',
    billing_address: '1 Elm St',
    billing_city: 'Boston',
    billing_state: 'MA',
    billing_zip: '02134',
    billing_contact_name: 'Ada Reyes',
    billing_contact_phone: '617 555 0101',
    billing_contact_email: 'ada@example.com',
  };

  it.each([
    [{}, { ...store, ...ownBilling }],
    [{ isBillingSame: true }, { ...store, ...copiedBilling }],
    [
      { isTransfer: true, isBillingSame: true },
      { is_ownership_transfer: '1', preowned_store_numbers: '12,13,14', ...ownBilling },
    ],
  ])('sends exactly the specified fields with %j', async (toggles, fields) => {
    const { get } = await portal();
    const method = await firstValueFrom(get(PaymentMethods).add(aBankAccount(), 'JIMMYJOHNS'));
    get(Activation).hold(method);
    await firstValueFrom(get(Activation).submit(anActivation(toggles)));
    expect(await fieldsSentTo('/onboarding/jimmyjohns')).toEqual({ ...always, ...fields });
    expect(await mock.received('POST', '/payment')).toEqual([]);
  });
});
