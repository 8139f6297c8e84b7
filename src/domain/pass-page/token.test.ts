import { expect, it } from 'vitest';
import { PASS_PREFIX } from '../passes/pass';
import { passTokenIn } from './token';

it('takes a fragment of the form that Autopilot gives out', () => {
  expect(passTokenIn(`#${PASS_PREFIX}aZ0_-`)).toBe(`${PASS_PREFIX}aZ0_-`);
});

it.each(['', '#', '#rtp_', '#a-users-token', '#rtp_a%20b', '#rtp_é', '#rtp_a\n', '#x#rtp_a'])(
  'finds no pass in %j',
  (fragment) => expect(passTokenIn(fragment)).toBeNull(),
);
