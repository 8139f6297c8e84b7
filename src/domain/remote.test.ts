import { expect, it } from 'vitest';
import { isUnavailable } from './assumed/email';
import { Failure } from './failure';
import { LOADING, valueOf } from './remote';

it('has a value only once it is ready', () => {
  expect([LOADING, { status: 'ready', value: 0 }].map(valueOf)).toEqual([null, 0]);
});

it('tells a call that is not there from one that failed', () => {
  const failures = ['absent', 'turned-off', 'server'].map((kind) => new Failure(kind));
  expect([...failures, null].map(isUnavailable)).toEqual([true, true, false, false]);
});
