import { expect, it } from 'vitest';
import { LOADING, valueOf } from './remote';

it('has a value only once it is ready', () => {
  expect([LOADING, { status: 'ready', value: 0 }].map(valueOf)).toEqual([null, 0]);
});
