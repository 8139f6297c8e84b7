import { expect, it } from 'vitest';
import { counted, formatNumber, lengthProblem } from './text';

it('names the limit once a text passes it', () => {
  expect(lengthProblem('Email', 'x'.repeat(255))).toBeNull();
  expect(lengthProblem('Email', 'x'.repeat(256))).toBe(
    'Email can be at most 255 characters; this one has 256',
  );
});

it('counts things', () => {
  expect([counted(1, 'player'), counted(2000, 'player')]).toEqual(['1 player', '2,000 players']);
});

it.each([0, 999, 1000, -1000, -100, 1234567, 1234.5678])('writes %d as Intl does', (number) => {
  expect(formatNumber(number)).toBe(number.toLocaleString('en-US'));
});
