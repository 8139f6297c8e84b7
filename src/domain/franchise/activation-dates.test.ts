import { expect, it } from 'vitest';
import { anActivation } from '../../testing/payment-builders';
import { problemsIn } from '../shared/form';
import { activationRules } from './activation';

it.each([
  ['serviceStartDate', '0026-03-01'],
  ['serviceStartDate', '9999-03-01'],
  ['date', '0026-03-01'],
  ['date', '9999-03-01'],
])('refuses %s %s', (name, day) => {
  const fields = anActivation({ [name]: day });
  expect(problemsIn(activationRules(fields, true), fields)).toEqual({
    [name]: 'Enter a four-digit year from 2000 to 2099',
  });
});
