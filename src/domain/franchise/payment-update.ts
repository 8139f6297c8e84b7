import type { Config } from '../config';
import {
  blankFields,
  problemAt,
  textProblems,
  trimmed,
  type Problem,
} from '../payment/form-fields';
import { BLANK_METHOD, methodProblems, type MethodFields } from '../payment/method';
import { COUNTRIES, countryIdOf, DEFAULT_COUNTRY } from '../reference/countries';
import { stateIdOf, statesOf } from '../reference/states';
import { grouped } from '../text';

/** PHP drops a form's fields past the 1,000th and still answers 200. Each store takes two. */
export const MOST_STORES_AT_ONCE = 450;

export const BILLING_LABELS = {
  billingAddress: 'Billing address',
  billingCity: 'Billing city',
  billingCountry: 'Billing country',
  billingState: 'Billing state',
  billingPostal: 'Billing postal',
  billingEmail: 'Billing email',
};

export type UpdateFields = MethodFields & Record<keyof typeof BILLING_LABELS, string>;

export const BLANK_UPDATE: UpdateFields = {
  ...BLANK_METHOD,
  ...blankFields(BILLING_LABELS),
  billingCountry: DEFAULT_COUNTRY,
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
  const fields = trimmed(typed);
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
export function provisionalIdProblems(fields: UpdateFields, config: Deployment): Problem[] {
  if (config.payment.sandbox) return [];
  const refusal = (place: string) =>
    `This site is not set up for billing addresses in ${place} yet. Please contact support to update your payment method.`;
  const country = COUNTRIES.find(({ code }) => code === fields.billingCountry);
  if (country && countryIdOf(country.code, config).isProvisional) {
    return problemAt('billingCountry', refusal(country.name));
  }
  const state = stateOf(fields);
  return state && stateIdOf(state, config).isProvisional
    ? problemAt('billingState', refusal(state.name))
    : [];
}

function selectionProblem(count: number): string | null {
  if (count === 0) return 'You must select at least one location';
  return count > MOST_STORES_AT_ONCE
    ? `One submission can cover at most ${MOST_STORES_AT_ONCE} locations, and ${grouped(count)} are selected. Please send them in several goes.`
    : null;
}

export function updateProblems(
  fields: UpdateFields,
  storeIds: string[],
  config: Deployment,
): Problem[] {
  const hasStates = statesOf(fields.billingCountry).length > 0;
  return [
    ...problemAt('stores', selectionProblem(storeIds.length)),
    ...methodProblems(fields),
    ...textProblems(fields, BILLING_LABELS).filter(
      ({ field }) => hasStates || field !== 'billingState',
    ),
    ...provisionalIdProblems(fields, config),
  ];
}
