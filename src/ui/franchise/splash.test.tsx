import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderIn } from '../../testing/render';
import { testApp } from '../../testing/test-app';
import { areaAt } from '../../wiring/areas';
import FranchiseArea from '../../wiring/franchise/franchise-area';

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

it('serves the chain’s pages to everyone, and leaves look-alike addresses alone', () => {
  for (const isSignedIn of [true, false]) {
    const paths = [
      '/jimmyjohns',
      '/jimmyjohns/x',
      '/jj_signup',
      '/update_payment',
      '/signup_success',
      '/payment_update_success',
    ];
    expect(new Set(paths.map((path) => areaAt(path, isSignedIn)))).toEqual(new Set(['franchise']));
  }
  expect([areaAt('/update_payments', true), areaAt('/jimmyjohnson', false)]).toEqual([
    'workspace',
    'signIn',
  ]);
});
