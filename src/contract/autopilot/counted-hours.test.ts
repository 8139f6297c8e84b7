import * as v from 'valibot';
import { expect, it } from 'vitest';
import { countedHours } from './counted-hours';

const HOURS = { days: [1], start: '09:00', end: '17:00' };

it.each([
  [HOURS, undefined],
  ['all', undefined],
  [null, undefined],
  ['some', null],
  [{ ...HOURS, start: '9' }, 'start'],
  [{ ...HOURS, days: [8] }, 'days.0'],
])('names the field that is wrong in %j', (hours, field) => {
  const [issue] = v.safeParse(countedHours, hours, { abortEarly: true }).issues ?? [];
  expect(issue && v.getDotPath(issue)).toBe(field);
});
