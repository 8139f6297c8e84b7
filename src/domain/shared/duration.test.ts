import { expect, it } from 'vitest';
import { durationText, timeLabel } from './duration';

it.each([
  [7344, '2:02:24'],
  [3600, '1:00:00'],
  [3599.9, '59:59'],
  [59.9, '00:59'],
  [61, '01:01'],
  [Infinity, '00:00'],
  [-1, '00:00'],
  [NaN, '00:00'],
])('shows %d s as %s', (seconds, text) => expect(durationText(seconds)).toBe(text));

it('gives a time its day when that is over 12 hours off', () => {
  const ms = new Date(2027, 2, 5, 19, 5).getTime();
  expect(
    [12, -12.1].map((hours) => timeLabel(ms, ms + hours * 3_600_000).replace(/\s/g, ' ')),
  ).toEqual(['7:05 PM', 'Mar 5, 7:05 PM']);
});
