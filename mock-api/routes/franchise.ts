import * as v from 'valibot';
import type { Account } from '../data/tables';
import { call, openCall, type SignedInVisit } from '../http/call';
import {
  calendarDate,
  filledText,
  flag,
  integer,
  oneOf,
  PHP_MAX_INPUT_VARS,
  read,
  text,
  twoLetters,
  type Fields,
} from '../http/form';
import { ownedLocation } from '../http/ownership';
import { invalid, Refusal } from '../http/refusal';
import { ok } from '../http/success';
import { redeem } from '../payments/provider';
import type { World } from '../world';
import { openSession } from './account';
import { locationNames } from './locations';
import { methodFields } from './payment';

const always = {
  is_ownership_transfer: flag,
  billing_same_as_store: flag,
  service_start_date: calendarDate,
  primary_contact_name: text,
  primary_contact_phone: text,
  primary_contact_email: text,
  billing_address: text,
  billing_city: text,
  billing_state: twoLetters,
  billing_zip: text,
  billing_contact_name: text,
  billing_contact_phone: text,
  billing_contact_email: text,
  signature: text,
  date: calendarDate,
  one_time_token: text,
  payment_type: oneOf(['card', 'ach']),
  payment_name: text,
  submitted: oneOf(['true']),
};

const newStore = {
  store_number: text,
  store_address: text,
  store_city: text,
  store_state: twoLetters,
  store_zip: text,
  store_phone: text,
};

const transfer = {
  preowned_store_numbers: v.pipe(
    filledText(4000),
    v.regex(/^[^\s,;]+(,[^\s,;]+)*$/, 'must be separated by commas alone'),
  ),
  billing_same_as_store: oneOf(['0']),
};

const BILLING_SOURCES = {
  billing_address: 'store_address',
  billing_city: 'store_city',
  billing_state: 'store_state',
  billing_zip: 'store_zip',
  billing_contact_name: 'primary_contact_name',
  billing_contact_phone: 'primary_contact_phone',
  billing_contact_email: 'primary_contact_email',
};

function checkBillingWasCopied(form: Fields): void {
  for (const [copy, source] of Object.entries(BILLING_SOURCES)) {
    if (form[copy] !== form[source]) throw invalid({ [copy]: [`${copy} must equal ${source}.`] });
  }
}

const COUNTRIES_WITH_STATES = [1, 42];
const STATE_FIELD = 'location[address][0][state_id]';
const RELATION_FIELD = /^relations\[\d+\]\[(type|id)\]$/;

const billing = {
  'location[address][0][category_type]': oneOf(['billing']),
  'location[address][0][address_1]': text,
  'location[address][0][city]': text,
  'location[address][0][country_id]': integer,
  'location[address][0][postal]': text,
  [STATE_FIELD]: v.optional(integer),
  'location[contact][0][category_type]': oneOf(['billing']),
  'location[contact][0][email]': text,
  'location[contact][0][first_name]': text,
  'location[contact][0][last_name]': text,
};

const isRelation = (key: string) => RELATION_FIELD.test(key);

const only = (form: Fields, keep: (key: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(form).filter(([key]) => keep(key)));

function relatedLocationIds(visit: SignedInVisit): number[] {
  const keys = Object.keys(visit.form);
  const pairs = keys.filter(isRelation).length / 2;
  // When PHP cuts the form in the middle of a relation, that store is lost without a word too.
  const count = keys.length === PHP_MAX_INPUT_VARS ? Math.floor(pairs) : Math.ceil(pairs);
  if (count === 0) throw invalid({ relations: ['At least one location is required.'] });

  return Array.from({ length: count }, (_, index) => {
    const [typeKey, idKey] = [`relations[${index}][type]`, `relations[${index}][id]`];
    const pair = only(visit.form, (key) => key === typeKey || key === idKey);
    const id = read(pair, { [typeKey]: oneOf(['Location']), [idKey]: integer })[idKey];
    return ownedLocation(visit, id).id;
  });
}

const ownsStore = ({ tables }: World, account: Account, storeNumber: string) =>
  account.storeNumber !== null &&
  (account.storeNumber === storeNumber ||
    tables.locations.some(
      (row) => row.accountId === account.id && row.storeNumber === storeNumber,
    ));

export const franchiseCalls = [
  openCall('POST /login/player', ({ world, form }) => {
    const { email, store_number } = read(form, { email: text, store_number: text });
    const account = world.accountByEmail(email);
    if (!account || !ownsStore(world, account, store_number)) {
      throw new Refusal(200, { error: 1, message: 'Invalid credentials.' });
    }
    return openSession(world, account);
  }),

  call('GET /location', (visit) => {
    read(visit.query, { include_associated: oneOf(['1']) });
    return ok({ locations: locationNames(visit) });
  }),

  call('POST /payment/jimmyjohns', (visit) => {
    const form = only(visit.form, (key) => !isRelation(key));
    const fields = read(form, { ...methodFields, ...billing });
    const hasStates = COUNTRIES_WITH_STATES.includes(fields['location[address][0][country_id]']);
    if (hasStates !== STATE_FIELD in form) {
      throw invalid({ [STATE_FIELD]: ['A state is sent for countries 1 and 42, and no others.'] });
    }
    return redeem(visit, {
      token: fields.one_time_token,
      type: fields.type,
      ledger: visit.world.tables.payments,
      fields: { ...form, locationIds: relatedLocationIds(visit) },
    });
  }),

  openCall('POST /onboarding/jimmyjohns', (visit) => {
    const { form } = visit;
    const fields =
      form.is_ownership_transfer === '1'
        ? read(form, { ...always, ...transfer })
        : read(form, { ...always, ...newStore });
    if (fields.billing_same_as_store === true) checkBillingWasCopied(form);
    return redeem(visit, {
      token: fields.one_time_token,
      type: fields.payment_type,
      ledger: visit.world.tables.activations,
      fields: form,
    });
  }),
];
