import { expect, it } from 'vitest';
import {
  asFailure,
  causeOf,
  Failure,
  isOutcomeUnknown,
  isUnavailable,
  isUsersInput,
} from './failure';

it.each([
  ['network', 'The server could not be reached.', true, false],
  ['timeout', 'The server took too long to answer.', true, false],
  ['bad-reply', 'The server sent a reply that could not be read.', true, false],
  ['server', 'The server had a problem.', false, false],
  ['rate-limited', 'The server is getting too many requests. Try again shortly.', false, false],
  [
    'expired-form',
    'The server could not confirm that the request came from this page. Try again.',
    false,
    false,
  ],
  ['unauthenticated', 'You are no longer signed in.', false, true],
  ['forbidden', 'This account is not allowed to do that.', false, true],
  ['absent', 'The server does not have this.', false, false],
  ['turned-off', 'This is not turned on for your service.', false, false],
  ['refused', 'The server refused the request.', false, true],
])('explains %s', (kind, cause, unknown, input) => {
  expect(causeOf(new Failure(kind))).toBe(cause);
  expect(isOutcomeUnknown(new Failure(kind))).toBe(unknown);
  expect(isUsersInput(new Failure(kind))).toBe(input);
});

it.each([502, 504])('cannot know the outcome behind a gateway error %s', (status) => {
  expect(isOutcomeUnknown(new Failure('server', { status }))).toBe(true);
});

it("repeats the server's words for a refusal, with its field errors, each once", () => {
  const fieldErrors = { email: ['Taken.'], password: ['Too short.'] };
  expect(causeOf(new Failure('refused', { serverMessage: 'Taken.', fieldErrors }))).toBe(
    'Taken. Too short.',
  );
  expect(causeOf(new Failure('forbidden', { serverMessage: 'Not yours.' }))).toBe('Not yours.');
});

it("gives a crash's status, not its internals", () => {
  expect(causeOf(new Failure('server', { status: 500, serverMessage: 'SQLSTATE' }))).toBe(
    'The server had a problem (error 500).',
  );
});

it('turns any error into a failure', () => {
  const failure = new Failure('network');
  expect(asFailure(failure)).toBe(failure);
  expect(asFailure(new TypeError('x')).kind).toBe('bug');
});

it('tells a call that is not there from one that failed', () => {
  const failures = ['absent', 'turned-off', 'server'].map((kind) => new Failure(kind));
  expect([...failures, null].map(isUnavailable)).toEqual([true, true, false, false]);
});
