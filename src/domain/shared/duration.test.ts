import { expect, it } from 'vitest';
import { durationText } from './duration';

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
