import { expect, it } from 'vitest';
import { DEFAULT_STEPS } from './volume';
import { heldTo } from './volume-limit';

it.each([
  ['lets through what is inside', [30, 70], 50, 40, 50],
  ['stops at the highest step inside', [30, 70], 100, 40, 68],
  ['stops at the lowest step inside', [30, 70], 4, 40, 32],
  ['takes a room that is too loud inside at the first move down', [30, 70], 88, 92, 68],
  ['takes a room that is too quiet inside at the first move up', [30, 70], 12, 8, 32],
  ['leaves a room that is too loud where it is, on a move up', [30, 70], 96, 92, 92],
  ['does not turn down a room between the last step and the end', [30, 70], 72, 70, 70],
  ['takes the nearest step to a range that has none', [41, 41], 80, 20, 40],
  ['takes the lowest step that can be heard for a range below it', [0, 2], 40, null, 4],
])('%s', (_, [min, max], wanted, from, held) =>
  expect(heldTo({ min, max }, DEFAULT_STEPS, wanted, from)).toBe(held),
);
