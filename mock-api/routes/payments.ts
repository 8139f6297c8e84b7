import * as v from 'valibot';
import { call, type SignedInVisit } from '../http/call';
import { integer, oneOf, PHP_MAX_INPUT_VARS, read, text, type Fields } from '../http/form';
import { invalid } from '../http/refusal';
import { redeem } from '../payments/provider';
import { ownedLocation } from './ownership';

const COUNTRIES_WITH_STATES = [1, 42];
const STATE_FIELD = 'location[address][0][state_id]';
const RELATION_FIELD = /^relations\[\d+\]\[(type|id)\]$/;

const method = { one_time_token: text, type: oneOf(['card', 'ach']), name: text };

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

export const paymentCalls = [
  call('POST /payment', (visit) => {
    const fields = read(visit.form, { ...method, 'location[id]': integer });
    const location = ownedLocation(visit, fields['location[id]']);
    return redeem(visit, {
      token: fields.one_time_token,
      type: fields.type,
      ledger: visit.world.tables.payments,
      fields: { ...visit.form, locationIds: [location.id] },
    });
  }),

  call('POST /payment/jimmyjohns', (visit) => {
    const form = only(visit.form, (key) => !isRelation(key));
    const fields = read(form, { ...method, ...billing });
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
];
