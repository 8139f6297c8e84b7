import { expect, it } from 'vitest';
import { areaAt, pathTo, routesIn } from './paths';

it('keeps a value inside its segment', () => {
  expect([pathTo('board'), pathTo('website', 'a/$&?')]).toEqual([
    '/players',
    '/creative/a%2F%24%26%3F/website',
  ]);
});

it.each(['signIn', 'franchise', 'pass', 'workspace'])(
  'leads to the %s area from each of its routes',
  (area) => {
    expect(new Set(routesIn(area).map((name) => areaAt(pathTo(name, '1'), true)))).toEqual(
      new Set([area]),
    );
  },
);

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
