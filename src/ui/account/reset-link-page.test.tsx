import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { publishRelease } from '../../testing/release';
import { renderIn } from '../../testing/render';
import { inArea, testApp } from '../../testing/test-app';
import account from '../../wiring/features/account';
import ResetLinkPage from './reset-link-page';

const INVALID = 'This password reset token is invalid.';

function submit(kind, details) {
  const app = inArea(testApp(), account);
  if (kind) app.network.fail('resetPassword', kind, 1, details);
  const view = renderIn(app, <ResetLinkPage />);
  const typed = {
    Email: 'a@example.com',
    Password: 'New-pass2!',
    'Confirm password': 'New-pass2!',
  };
  for (const [label, value] of Object.entries(typed))
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.submit(document.querySelector('form'));
  view.advance();
  return { ...app, ...view };
}

it.each([
  ['refused', { serverMessage: INVALID, fieldErrors: { email: [INVALID] } }],
  ['refused', { serverMessage: 'The given data was invalid.', fieldErrors: { email: [INVALID] } }],
  ['refused', { fieldErrors: { token: ['Not valid.'] } }],
  ['refused', { serverMessage: 'passwords.token' }],
  ['refused', { status: 410 }],
  ['forbidden', { serverMessage: 'This link has expired.' }],
  ['unauthenticated', { serverMessage: 'Invalid token' }],
])('says that the link has expired, and blames no field, for %s %j', (kind, details) => {
  submit(kind, details);
  expect(screen.getByRole('alert').textContent).toMatch(/^This link has expired/);
  expect(document.body.textContent).not.toMatch(/token|passwords match/);
});

it.each([
  ['refused', { fieldErrors: { password: ['The password confirmation does not match.'] } }],
  ['refused', { fieldErrors: { email: ['No user has that email address.'] } }],
  ['expired-form', { serverMessage: 'CSRF token mismatch.' }],
  ['server', { status: 500, serverMessage: 'Unexpected token in JSON' }],
])('keeps the specified message for %s %j', (kind, details) => {
  submit(kind, details);
  expect(screen.getByRole('alert').textContent).toContain('Please make sure your passwords match');
  expect(document.body.textContent).not.toContain('expired');
});

it('offers a new link to the address that was typed', () => {
  const { advance, network } = submit('refused', { serverMessage: INVALID });
  fireEvent.click(screen.getByText('Send me a new link'));
  fireEvent.submit(document.querySelector('form'));
  advance();
  expect(network.sent('sendResetLink')).toEqual([['a@example.com']]);
});

it('does not let the self-update turn its success back into the form', () => {
  const app = submit();
  act(() => publishRelease(app));
  expect([screen.getByRole('status').textContent, app.page.reloads]).toEqual([
    'Your password has been reset.',
    0,
  ]);
});
