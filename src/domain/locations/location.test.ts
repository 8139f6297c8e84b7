import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { unfinishedSignups } from './location';

it.each([
  [11, null],
  [12, '5'],
  [13, '5'],
  [14, '5'],
  [15, null],
])('sign-up status %s leads to location %s', (statusId, expected) => {
  const told = [
    unfinishedSignups(aUser({ signupZones: [{ locationId: '5', statusId }] }), []),
    unfinishedSignups(null, [aPlayer({ locationId: '5', demoSignupStatusId: statusId })]),
  ];
  expect(told.map((signups) => [...signups.keys()][0] ?? null)).toEqual([expected, expected]);
});

it('finds no sign-up for a player that has no location', () =>
  expect(
    unfinishedSignups(null, [aPlayer({ locationId: null, demoSignupStatusId: 12 })]).size,
  ).toBe(0));
