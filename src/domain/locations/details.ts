import { COUNTRIES } from '../places/countries';
import { statesOf } from '../places/states';
import { numeric } from '../shared/digits';
import { emailProblem, phoneProblem, required, type AllRules, type Choices } from '../shared/form';
import { categoriesOf, type CategoryType } from './categories';

export const NO_DETAILS = {
  name: '',
  category: '',
  phone: '',
  country: '',
  address1: '',
  address2: '',
  city: '',
  state: '',
  postal: '',
  firstName: '',
  lastName: '',
  email: '',
  role: '',
};

export type LocationDetails = typeof NO_DETAILS;

const COUNTRY_CHOICES: Choices = COUNTRIES.map(({ code, name }) => [code, name]);

/** The server may know categories that we do not, and a saved one must not have to change. */
function categoryChoices(type: CategoryType, saved: string): Choices {
  const names = new Set([...categoriesOf(type).map(({ name }) => name), saved]);
  return [...names].filter(Boolean).map((name) => [name, name]);
}

export function detailRules(country: string, saved: LocationDetails): AllRules<LocationDetails> {
  const states: Choices = statesOf(country).map(({ abbreviation, name }) => [abbreviation, name]);
  const isUs = country === 'US';
  return {
    name: required('Store name'),
    category: { ...required('Category'), choices: categoryChoices('Location', saved.category) },
    phone: { ...required('Phone'), check: phoneProblem },
    country: { ...required('Country'), choices: COUNTRY_CHOICES },
    address1: required('Address'),
    address2: { label: 'Suite or floor' },
    city: required('City'),
    state: {
      label: isUs ? 'State' : 'Province',
      ...(states.length > 0 && { isRequired: true, choices: states }),
    },
    postal: numeric(required(isUs ? 'ZIP code' : 'Postal code')),
    firstName: required('First name'),
    lastName: required('Last name'),
    email: { ...required('Email'), check: emailProblem },
    role: { ...required('Role'), choices: categoryChoices('Contact', saved.role) },
  };
}
