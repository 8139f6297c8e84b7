import { expect, it } from 'vitest';
import { limitsOf } from '../../testing/form-rules';
import { asGenreLines, BRIEF_RULES, genresIn } from './brief';

it('limits its texts', () =>
  expect(limitsOf(BRIEF_RULES)).toEqual({ atmosphere: 2000, audience: 2000, avoid: 2000 }));

it('keeps genres once each, in one order', () => {
  expect(genresIn(asGenreLines(['Soul', 'Jazz', 'Soul']))).toEqual(['Jazz', 'Soul']);
  expect(genresIn('')).toEqual([]);
});
