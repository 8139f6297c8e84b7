import { expect, it } from 'vitest';
import { turnsToStart } from './turn-order';

const DUE = [5, 4, 9, 3, 2].map((dueAtMs) => ({ dueAtMs, isUrgent: dueAtMs === 9 }));

it.each([
  ['the three oldest polls', 0, true, [4, 9, 3, 2]],
  ['as many polls as have ended', 2, true, [9, 2]],
  ['no poll while it is busy with others', 3, true, [9]],
  ['one more poll while the others wait for the API', 50, false, [9, 2]],
])('starts what is urgent, and %s', (_, underWay, isBusy, started) => {
  expect(turnsToStart(DUE, underWay, isBusy).map(({ dueAtMs }) => dueAtMs)).toEqual(started);
});
