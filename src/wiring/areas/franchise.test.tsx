import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderIn } from '../../testing/render';
import { testApp } from '../../testing/test-app';
import FranchiseArea from './franchise';

it.each([
  ['/signup_success', 'Success: signup form has been saved'],
  ['/jimmyjohns/payment_update_success', 'Success: payment method has been saved'],
])('shows the message of %s for 8 s', (path, message) => {
  const { root, clock } = testApp();
  const { advance } = renderIn({ container: root, clock }, <FranchiseArea />, path);
  advance(7999);
  expect(screen.queryByText(message)).not.toBeNull();
  advance(1);
  expect(screen.queryByText(message)).toBeNull();
});

it.each([
  ['/jimmyjohns', 'Music for your store'],
  ['/jimmyjohns/constructor/x', 'Music for your store'],
  ['/jimmyjohns/jj_signup/', 'Activation form'],
  ['/jj_signup', 'Activation form'],
  ['/update_payment/more', 'Update Payment'],
  ['/jimmyjohns/signup_success', 'Thank you'],
  ['/payment_update_success', 'Music for your store'],
])('shows %s as %s', async (path, name) => {
  renderIn({ container: testApp().root }, <FranchiseArea />, path);
  expect((await screen.findByRole('heading', { level: 1 })).textContent).toBe(name);
});
