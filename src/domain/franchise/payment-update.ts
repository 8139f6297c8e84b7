import { BLANK_METHOD, methodRules, type MethodFields } from '../payment/method';
import { COUNTRIES, countryIdOf, DEFAULT_COUNTRY } from '../places/countries';
import { stateIdOf, statesOf } from '../places/states';
import type { Config } from '../shared/config';
import { numeric, withNumeric } from '../shared/digits';
import {
  allRequired,
  blankFields,
  cleaned,
  namesOf,
  required,
  type Choices,
  type FormRules,
  type Problems,
} from '../shared/form';
import { formatNumber } from '../shared/text';

/** PHP drops a form's fields past the 1,000th and still answers 200. Each store takes two. */
export const MOST_STORES_AT_ONCE = 450;

const BILLING_LABELS = {
  billingAddress: 'Billing address',
  billingCity: 'Billing city',
  billingCountry: 'Billing country',
  billingState: 'Billing state',
  billingPostal: 'Billing postal',
  billingEmail: 'Billing email',
};

const CANADIAN_LABELS = { billingState: 'Billing province', billingPostal: 'Billing postal code' };

export type UpdateFields = MethodFields &
  Record<keyof typeof BILLING_LABELS, string> & {
    /** The ticked stores' ids, one on each line. */
    stores: string;
  };

export const BLANK_UPDATE: UpdateFields = {
  ...BLANK_METHOD,
  ...blankFields(BILLING_LABELS),
  billingCountry: DEFAULT_COUNTRY,
  stores: '',
};

export const BILLING_FIELDS = namesOf(BILLING_LABELS);

/** Never the payment method. */
export const KEPT_OF_UPDATE = ['stores', ...BILLING_FIELDS] as const;

export const OWNER_SIGN_IN_RULES = {
  email: required('Email'),
  storeNumber: numeric(required('Store number')),
};

export interface OwnedStore {
  id: string;
  name: string;
}

export interface Billing {
  address: string;
  city: string;
  countryId: number;
  stateId: number | null;
  postal: string;
  email: string;
}

type Deployment = Pick<Config, 'stateIds' | 'countryIds'> & { payment: { sandbox: boolean } };

const stateOf = ({ billingCountry, billingState }: UpdateFields) =>
  statesOf(billingCountry).find(({ abbreviation }) => abbreviation === billingState);

export function billingOf(typed: UpdateFields, config: Deployment): Billing {
  const fields = cleaned(typed);
  const state = stateOf(fields);
  return {
    address: fields.billingAddress,
    city: fields.billingCity,
    countryId: countryIdOf(fields.billingCountry, config).id,
    stateId: state ? stateIdOf(state, config).id : null,
    postal: fields.billingPostal,
    email: fields.billingEmail,
  };
}

/** A provisional id would save a wrong billing address without a word. */
export function provisionalIdProblems(
  fields: UpdateFields,
  config: Deployment,
): Problems<UpdateFields> {
  if (config.payment.sandbox) return {};
  const refusal = (place: string) =>
    `This site is not set up for billing addresses in ${place} yet. Please contact support to update your payment method.`;
  const country = COUNTRIES.find(({ code }) => code === fields.billingCountry);
  if (country && countryIdOf(country.code, config).isProvisional) {
    return { billingCountry: refusal(country.name) };
  }
  const state = stateOf(fields);
  return state && stateIdOf(state, config).isProvisional
    ? { billingState: refusal(state.name) }
    : {};
}

function selectionProblem(count: number): string | null {
  if (count === 0) return 'You must select at least one location';
  return count > MOST_STORES_AT_ONCE
    ? `One submission can cover at most ${MOST_STORES_AT_ONCE} stores, and ${formatNumber(count)} are selected. Please send them in several goes.`
    : null;
}

/** A store that has left the account drops out, and an only store needs no tick. */
export function chosenStoreIds(fields: UpdateFields, stores: OwnedStore[]): string[] {
  const ticked = new Set(fields.stores.split('\n'));
  return stores.map(({ id }) => id).filter((id) => stores.length === 1 || ticked.has(id));
}

export function updateRules(
  fields: UpdateFields,
  storeIds: string[],
  config: Deployment,
): FormRules<UpdateFields> {
  const labels = { ...BILLING_LABELS, ...(fields.billingCountry === 'CA' && CANADIAN_LABELS) };
  const billing = withNumeric(allRequired(labels), 'billingPostal');
  const refusals = provisionalIdProblems(fields, config);
  const states: Choices = statesOf(fields.billingCountry).map(({ abbreviation, name }) => [
    abbreviation,
    name,
  ]);
  return {
    stores: { label: 'Stores', limit: Infinity, problem: selectionProblem(storeIds.length) },
    ...methodRules(fields),
    ...billing,
    billingCountry: { ...billing.billingCountry, problem: refusals.billingCountry },
    billingState: states.length
      ? { ...billing.billingState, choices: states, problem: refusals.billingState }
      : undefined,
  };
}
