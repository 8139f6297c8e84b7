import { expect, it } from 'vitest';
import { START_S } from '../../src/testing/builders';
import { sourceOf } from './change-source';

const NOW_MS = START_S * 1000;

const entry = (minutesAgo, value, more = {}) => ({
  at: new Date(NOW_MS - minutesAgo * 60_000).toISOString(),
  value,
  source: 'portal',
  by: 'Demo Manager',
  ...more,
});

const ELSEWHERE = { source: 'elsewhere', by: undefined };

it.each([
  ['nobody asked', 50, [], 'elsewhere'],
  ['somebody asked, and the hardware rounded', 50, [entry(1, 52)], null],
  ['somebody asked for another', 50, [entry(1, 60)], 'elsewhere'],
  ['a later command has yet to show', 50, [entry(0, 60), entry(35, 50)], null],
  ['that was long ago', 50, [entry(35.1, 50)], 'elsewhere'],
  ['it has been changed elsewhere since', 50, [entry(2, 70, ELSEWHERE), entry(3, 50)], 'elsewhere'],
  ['a later command has shown already', 50, [entry(5, 40), entry(9, 50)], 'elsewhere'],
  ['a later command, back to the old value, has yet to', 50, [entry(1, 40), entry(2, 50)], null],
  ['the mix is spelt otherwise', 'Happy Hour', [entry(1, 'happy hour ')], null],
  [
    'a timed mix is due to end',
    'Daily Playlists',
    [entry(59, 'Brunch', { lastsS: 3600 })],
    'expiry',
  ],
  ['a timed mix is not', 'Daily Playlists', [entry(58, 'Brunch', { lastsS: 3600 })], 'elsewhere'],
  ['another mix follows a timed one', 'Jazz', [entry(60, 'Brunch', { lastsS: 3600 })], 'elsewhere'],
])('when %s', (_, value, log, source) => {
  expect(sourceOf({ value, was: 40 }, log, [0, 40, 50, 60, 70], [NOW_MS - 300_000, NOW_MS])).toBe(
    source,
  );
});
