import { expect, it } from 'vitest';
import { counted, lengthProblem, matcherFor, minutesAndSeconds, searchable } from './text';

it('finds every word, whatever its case, accents or order', () => {
  const text = searchable('Café Nord', '0042', 'Tromsø Straße');
  expect(matcherFor(' NORD  cafe')(text)).toBe(true);
  expect(matcherFor('tromso strasse')(text)).toBe(true);
  expect(matcherFor('')(text)).toBe(true);
  expect(matcherFor('nord sud')(text)).toBe(false);
  expect(matcherFor('nord0042')(text)).toBe(false);
});

it.each([
  [0, '00:00'],
  [59.9, '00:59'],
  [61, '01:01'],
  [6000, '100:00'],
  [NaN, '00:00'],
  [Infinity, '00:00'],
  [-1, '00:00'],
])('writes %s s as %s', (seconds, text) => expect(minutesAndSeconds(seconds)).toBe(text));

it('names the limit once a text passes it', () => {
  expect(lengthProblem('Email', 'x'.repeat(255))).toBeNull();
  expect(lengthProblem('Email', 'x'.repeat(256))).toBe(
    'Email can be at most 255 characters; this one has 256',
  );
});

it('counts things', () => {
  expect([counted(1, 'player'), counted(2000, 'player')]).toEqual(['1 player', '2,000 players']);
});
