import { expect, it } from 'vitest';
import { causeOf, Failure } from '../../src/domain/shared/failure';
import { apiFailureOf, causeText } from './causes';

it.each([
  [
    new Failure('server', { status: 502, serverMessage: 'A trace' }),
    { kind: 'server', status: 502 },
  ],
  [new Failure('timeout'), { kind: 'timeout' }],
  [
    new Failure('refused', { status: 422, serverMessage: 'No.', fieldErrors: { id: ['Gone.'] } }),
    { kind: 'refused', status: 422, serverMessage: 'No. Gone.' },
  ],
])('stores %s with no words but the server’s, and words it as before', (failure, stored) => {
  expect(apiFailureOf(failure)).toEqual(stored);
  expect(causeText(stored)).toBe(causeOf(failure));
});

it('words a code, and leaves a stored sentence alone', () => {
  expect(['not-shown', 'No such mix', 'constructor'].map(causeText)).toEqual([
    'The player has not made the change',
    'No such mix',
    'constructor',
  ]);
});
