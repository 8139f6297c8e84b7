import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import type { Received } from '../data/tables';
import { personas } from '../personas';
import { useMock } from '../testing/harness';

const mock = useMock();

type Result = Record<string, string>;
interface TokenRequest {
  success(listener: (result: Result) => void): TokenRequest;
  error(listener: (result: Result) => void): TokenRequest;
}

/** Runs the script as a browser would, and notes what it sends. */
async function tokenize(card_number: string) {
  const sent: string[] = [];
  const window: { forte?: { createToken(data: object): TokenRequest } } = {};
  runInNewContext(await (await fetch(mock.url('/__mock/tokenizer.js'))).text(), {
    window,
    crypto: { getRandomValues: (bytes: Uint8Array) => bytes.map(() => Math.random() * 256) },
    fetch(path: string, init: { body: string }) {
      sent.push(path + init.body);
      return fetch(mock.url(path), init);
    },
  });
  const card = { api_login_id: 'demo', expire_year: '2031', expire_month: '01', cvv: '007' };
  const result = await new Promise<Result>((resolve) => {
    window.forte
      ?.createToken({ ...card, card_number })
      .success(resolve)
      .error(resolve);
  });
  return { result, sent };
}

const tokenFor = async (number = '4111111111111111') =>
  (await tokenize(number)).result.onetime_token ?? '';
const inbox = async () =>
  (await mock.control<Record<'payments' | 'activations', Received[]>>('GET /inbox')).body;
const dialogForm = (token: string) => ({
  one_time_token: token,
  'location[id]': 301,
  type: 'card',
  name: 'Ada Reed',
});

describe('the tokenizer', () => {
  it('sends no digit of the card anywhere', async () => {
    const { result, sent } = await tokenize('4111111111111111');
    expect(result.onetime_token).toMatch(/^card\.demo\.[a-z]+$/);
    expect(sent).toEqual([expect.not.stringMatching(/\d/)]);
  });

  it.each(['4000000000000119', '4111 1111 1111 1111'])('refuses %s', async (number) => {
    expect((await tokenize(number)).result.response_description).toMatch(/^Invalid .*card number/);
  });
});

describe('a token', () => {
  it('works once, and for an hour', async () => {
    const manager = await mock.signIn();
    const [first, second] = [dialogForm(await tokenFor()), dialogForm(await tokenFor())];
    await mock.advance(3590);
    expect((await manager.send('POST /payment', first)).body.success).toBe(1);
    expect((await manager.send('POST /payment', first)).body.error).toBe(1);
    await mock.advance(11);
    expect((await manager.send('POST /payment', second)).body.error).toBe(1);
    expect((await inbox()).payments).toHaveLength(1);
  });

  it.each([
    ['4000000000000002', 402, 'data.api_response.response.response_desc'],
    ['4000000000000127', 200, 'data.fields.postal'],
  ])('from %s fails with %i and %s', async (number, status, detail) => {
    const form = dialogForm(await tokenFor(number));
    const reply = await (await mock.signIn()).send('POST /payment', form);
    expect(reply).toMatchObject({ status, body: { error: 1 } });
    expect(reply.body).toHaveProperty(detail);
    expect((await inbox()).payments).toEqual([]);
  });

  it('from the time-out number is saved, and gets no answer', async () => {
    const manager = await mock.signIn();
    const giveUp = new AbortController();
    const form = dialogForm(await tokenFor('4000000000000341'));
    const reply = manager.fetch('POST /payment', form, { signal: giveUp.signal });
    await expect.poll(async () => (await inbox()).payments).toHaveLength(1);
    giveUp.abort();
    await expect(reply).rejects.toThrow(/abort/);
  });
});

describe('a payment for stores', () => {
  async function pay(stores: number, country: Record<string, number>) {
    await mock.control('POST /reset', { fleetSize: stores });
    const owner = await mock.signIn(personas.fleet.email);
    const { locations } = await owner.data<{ locations: { id: number }[] }>(
      'GET /location?include_associated=1',
    );
    const nest = (prefix: string, fields: object) =>
      Object.entries(fields).map(([key, value]): [string, string] => [`${prefix}[${key}]`, value]);
    const address = { category_type: 'billing', address_1: '1 Elm', city: 'Ely', postal: '02134' };
    const contact = { category_type: 'billing', email: 'a@b.c', first_name: 'A', last_name: 'R' };
    return owner.status('POST /payment/jimmyjohns', [
      ...Object.entries({ one_time_token: await tokenFor(), type: 'card', name: 'A R' }),
      ...nest('location[address][0]', { ...address, ...country }),
      ...nest('location[contact][0]', contact),
      ...locations.flatMap(({ id }, n) => nest(`relations[${n}]`, { type: 'Location', id })),
    ]);
  }

  it('has a state for countries 1 and 42 only', async () => {
    expect(await pay(1, { country_id: 42 })).toBe(422);
    expect(await pay(1, { country_id: 3, state_id: 5 })).toBe(422);
    expect(await pay(1, { country_id: 3 })).toBe(200);
  });

  it('silently loses the stores past the thousandth field', async () => {
    expect(await pay(500, { country_id: 1, state_id: 5 })).toBe(200);
    expect((await inbox()).payments[0]?.fields.locationIds).toHaveLength(493);
  });
});

describe('an activation', () => {
  const named = (prefix: string, fields: Result) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${prefix}_${key}`, value]));
  const address = { address: '1 Elm', city: 'Boston', state: 'MA', zip: '02134' };
  const contact = { name: 'Ada Reed', phone: '555-0100', email: 'ada@example.com' };
  const store = named('store', { ...address, number: '0042', phone: '555-0101' });
  const transfer = { is_ownership_transfer: 1, preowned_store_numbers: '12,13' };

  it.each([
    [200, store],
    [200, { ...store, billing_same_as_store: 1 }],
    [200, transfer],
    [422, { ...store, billing_same_as_store: 1, billing_city: 'Salem' }],
    [422, { ...transfer, ...store }],
    [422, { ...transfer, billing_same_as_store: 1 }],
    [422, { ...transfer, preowned_store_numbers: '12, 13' }],
  ])('answers %i to combination %#', async (status, fields) => {
    const form = {
      is_ownership_transfer: 0,
      billing_same_as_store: 0,
      service_start_date: '2031-03-01',
      ...named('primary_contact', contact),
      ...named('billing', address),
      ...named('billing_contact', contact),
      ...named('payment', { type: 'card', name: 'Ada Reed' }),
      signature: 'Ada Reed',
      date: '2031-02-01',
      one_time_token: await tokenFor(),
      submitted: 'true',
      ...fields,
    };
    expect(await (await mock.visitor()).status('POST /onboarding/jimmyjohns', form)).toBe(status);
    expect((await inbox()).activations).toHaveLength(status === 200 ? 1 : 0);
  });
});
