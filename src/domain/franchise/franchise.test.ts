import { describe, expect, it } from 'vitest';
import { anActivation, aPaymentUpdate } from '../../testing/payment-builders';
import { cleaned, problemsIn } from '../shared/form';
import { activationRules, BLANK_ACTIVATION, completed } from './activation';
import {
  billingOf,
  BLANK_UPDATE,
  chosenStoreIds,
  OWNER_SIGN_IN_RULES,
  updateRules,
} from './payment-update';
import { textsIn } from './texts';
import { readTransfer } from './transfer-reading';

const readOneLine = (fields) =>
  readTransfer(fields, (text) => [{ name: '', rows: [[text]], isTyped: true }]);
const messages = (rules, fields) => Object.values(problemsIn(rules, fields));
const required = (...labels) => labels.map((label) => `${label} is required`);
const deployment = (sandbox, ids = {}) => ({
  payment: { sandbox },
  stateIds: {},
  countryIds: {},
  ...ids,
});
const storeIds = (length) => Array.from({ length }, (_, index) => String(index));

describe('a payment update', () => {
  const check = (fields, ids = ['1'], config = deployment(true)) =>
    messages(updateRules(fields, ids, config), fields);

  it('needs a location and a billing address', () => {
    expect(
      check(BLANK_UPDATE, []).filter((message) => !/^(Card|Expiration)/.test(message)),
    ).toEqual([
      'You must select at least one location',
      ...required(
        'Billing address',
        'Billing city',
        'Billing state',
        'Billing postal',
        'Billing email',
      ),
    ]);
  });

  it('needs a state only in the United States and Canada', () => {
    expect(check(aPaymentUpdate({ billingCountry: 'CA', billingState: '' }))).toEqual(
      required('Billing province'),
    );
    expect(check(aPaymentUpdate({ billingCountry: 'FR', billingState: '' }))).toEqual([]);
  });

  it('asks a Canadian address for its postal code', () => {
    const fields = aPaymentUpdate({ billingCountry: 'CA', billingState: 'ON', billingPostal: '' });
    expect(check(fields)).toEqual(required('Billing postal code'));
  });

  it('leaves out a ticked store that has left the account, and needs no tick for an only one', () => {
    const stores = [{ id: '1' }, { id: '2' }];
    expect(chosenStoreIds({ stores: '2\n9' }, stores)).toEqual(['2']);
    expect(chosenStoreIds({ stores: '12' }, stores)).toEqual([]);
    expect(chosenStoreIds({ stores: '' }, stores.slice(1))).toEqual(['2']);
  });

  it('sends the address trimmed, with the deployment’s ids for its places', () => {
    const config = deployment(false, { stateIds: { 'US-MA': 22 }, countryIds: { FR: 75 } });
    const sent = (typed) => billingOf(aPaymentUpdate(typed), config);
    expect(sent({ billingCity: ' Salem ' })).toMatchObject({ city: 'Salem', stateId: 22 });
    expect(sent({ billingCountry: 'FR' })).toMatchObject({ countryId: 75, stateId: null });
  });

  it('takes 450 stores and no more', () => {
    expect(check(aPaymentUpdate(), storeIds(450))).toEqual([]);
    expect(check(aPaymentUpdate(), storeIds(451))).toEqual([
      expect.stringMatching(/at most 450 .*451.*several goes/),
    ]);
  });

  it('keeps provisional ids from a live payment', () => {
    const french = aPaymentUpdate({ billingCountry: 'FR', billingState: '' });
    expect(check(aPaymentUpdate(), ['1'], deployment(false))).toEqual([
      expect.stringContaining('Massachusetts'),
    ]);
    expect(check(french, ['1'], deployment(false))).toEqual([expect.stringContaining('France')]);
    const real = deployment(false, { stateIds: { 'US-MA': 22 }, countryIds: { FR: 75 } });
    expect([check(aPaymentUpdate(), ['1'], real), check(french, ['1'], real)]).toEqual([[], []]);
  });
});

describe('an activation', () => {
  const check = (fields, hasPayment = true) =>
    messages(activationRules(fields, hasPayment, readOneLine), fields);
  const store = required(
    'Store number',
    'Store address',
    'Store city',
    'Store state',
    'Store zip',
    'Store phone',
  );
  const always = required(
    'Service start date',
    'Primary contact name',
    'Primary contact phone',
    'Primary contact email',
  );
  const billing = required(
    'Billing address',
    'Billing city',
    'Billing state',
    'Billing zip',
    'Billing contact name',
    'Billing contact phone',
    'Billing contact email',
  );
  const signed = required('Signature', 'Date');

  it('requires what each combination of the toggles shows', () => {
    expect(check(BLANK_ACTIVATION)).toEqual([...store, ...always, ...billing, ...signed]);
    expect(check({ ...BLANK_ACTIVATION, isBillingSame: true })).toEqual([
      ...store,
      ...always,
      ...signed,
    ]);
    expect(
      check({ ...BLANK_ACTIVATION, isTransfer: true, isBillingSame: true, storeNumbers: ' ,; ' }),
    ).toEqual(['Store number(s) required', ...always, ...billing, ...signed]);
  });

  it.each([
    [{ isBillingSame: true, isTransfer: false }, 'Salem'],
    [{ isBillingSame: false, isTransfer: false }, 'Lowell'],
    [{ isBillingSame: true, isTransfer: true }, 'Lowell'],
  ])('with %j, sends the bill to %s', (toggles, city) => {
    const typed = anActivation({ storeCity: ' Salem ', billingCity: 'Lowell', ...toggles });
    expect(completed(typed).billingCity).toBe(city);
  });

  it('requires a payment method', () => {
    expect(check(anActivation(), false)).toEqual(required('Payment method'));
  });

  it('names the limit that a field is past', () => {
    const transfer = (storeNumbers) => anActivation({ isTransfer: true, storeNumbers });
    expect(check(transfer('1'.repeat(4000)))).toEqual([]);
    expect(check(transfer('1'.repeat(4001)))).toEqual([expect.stringContaining('at most 4,000')]);
    expect(check(anActivation({ storeCity: 'x'.repeat(256) }))).toEqual([
      expect.stringContaining('Store city can be at most 255'),
    ]);
  });
});

it('reads wide digits in each store, ZIP and phone field as plain ones', () => {
  const names = [
    'storeNumber',
    'storeZip',
    'storePhone',
    'contactPhone',
    'billingZip',
    'billingContactPhone',
  ];
  const typed = anActivation({
    isBillingSame: false,
    ...Object.fromEntries(names.map((name) => [name, '００４２'])),
  });
  const sent = cleaned(typed, activationRules(typed, true, readOneLine));
  expect(names.map((name) => sent[name])).toEqual(names.map(() => '0042'));
  expect(cleaned({ storeNumber: '００４２' }, OWNER_SIGN_IN_RULES).storeNumber).toBe('0042');
  const update = aPaymentUpdate({ billingPostal: '０２１３４' });
  expect(
    cleaned(update, updateRules(update, ['1'], { payment: { sandbox: true } })).billingPostal,
  ).toBe('02134');
});

it('takes only the named fields that hold text', () => {
  expect([{ a: 'x', b: 5, c: 'y' }, null].map((source) => textsIn(source, ['a', 'b']))).toEqual([
    { a: 'x' },
    {},
  ]);
});

it('words each address of an activation for its own country', () => {
  const labelsOf = (storeState, billingState) => {
    const rules = activationRules({ ...BLANK_ACTIVATION, storeState, billingState }, true, null);
    return [rules.storeState, rules.storeZip, rules.billingState, rules.billingZip]
      .map(({ label }) => label)
      .join();
  };
  expect(labelsOf('ON', 'CA')).toBe('Store province,Store postal code,Billing state,Billing zip');
  expect(labelsOf('', 'QC')).toBe('Store state,Store zip,Billing province,Billing postal code');
});
