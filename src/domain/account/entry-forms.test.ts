import { expect, it } from 'vitest';
import { cleaned, mapFields, problemsIn } from '../shared/form';
import { FORCED_RESET_RULES, FORGOT_RULES, RESET_LINK_RULES, SIGN_IN_RULES } from './entry-forms';

it('takes a password as it was typed, and asks for a real address', () => {
  expect(cleaned({ email: ' me@example.com ', password: ' pw ' }, SIGN_IN_RULES)).toEqual({
    email: 'me@example.com',
    password: ' pw ',
  });
  expect(
    ['', 'me', 'me@example.com'].map((email) => problemsIn(FORGOT_RULES, { email }).email),
  ).toEqual([...Array(2).fill('Please enter a valid email address'), undefined]);
});

it('names each empty field', () => {
  const missingIn = (rules) =>
    Object.values(
      problemsIn(
        rules,
        mapFields(rules, () => ''),
      ),
    ).map((text) => text.replace(' is required', ''));
  expect([SIGN_IN_RULES, RESET_LINK_RULES, FORCED_RESET_RULES].map(missingIn)).toEqual([
    ['Email', 'Password'],
    ['Email', 'Password', 'Confirm password'],
    ['First name', 'Last name', 'Password', 'Confirm password'],
  ]);
});
