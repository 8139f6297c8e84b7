import { expect, it } from 'vitest';
import { eventTimesText, soundSummary } from './plan-wording';

it.each([
  ['2027-12-25T00:00', '2027-12-26T00:00', 'Sat, Dec 25, all day'],
  ['2027-12-24T00:00', '2028-01-01T00:00', 'Fri, Dec 24 to Fri, Dec 31, all day'],
  [
    '2027-12-24T19:00',
    '2027-12-25T00:00',
    'Fri, Dec 24, 7:00 PM to Sat, Dec 25, 12:00 AM, store time',
  ],
  ['2027-12-24T19:00', '2027-12-24T22:00', 'Fri, Dec 24, 7:00 PM to 10:00 PM, store time'],
])('words an event from %s to %s', (start, end, text) =>
  expect(eventTimesText({ start, end })).toBe(text),
);

it('words a sound with its range and its rooms', () =>
  expect(
    soundSummary({
      mix: 'Jazz',
      volumeRange: { min: 20, max: 70 },
      rooms: { Patio: { volume: 40 }, Bar: { volumeRange: { min: 50, max: 100 } } },
    }),
  ).toBe('Jazz, Within 20–70%; Patio: Volume 40%; Bar: At least 50%'));
