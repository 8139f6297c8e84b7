import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { troublesOf, versionsOf } from './troubles';

const behindOf = (versions, more = {}) =>
  [...versionsOf(versions.map((version) => aPlayer({ version, ...more[version] }))).behind].map(
    ({ version }) => version,
  );

it('goes by the commonest version of the players that run, and the older of two that tie', () => {
  expect([
    behindOf(['1', '2', '2']),
    behindOf(['2', '1', '1']),
    behindOf(['3', '2', '1', '3', '2']),
    behindOf(['1', '2', '2'], { 1: { shutDown: true } }),
    behindOf(['', '2', '2']),
  ]).toEqual([['1'], [], ['1'], [], []]);
});

it('calls a player at zero silent', () => {
  expect([0, 4].map((volume) => troublesOf(aPlayer({ volume }), versionsOf([])))).toEqual([
    ['silent'],
    [],
  ]);
});
