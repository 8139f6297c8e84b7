import { expect, it } from 'vitest';
import { dayLabel, localDay, newestFirst } from './dates';

it.each([0, 23])('names the local day at %s:30', (hour) => {
  const ms = new Date(2031, 2, 1, hour, 30).getTime();
  expect([localDay(ms), dayLabel(ms / 1000)]).toEqual(['2031-03-01', 'Mar 1, 2031']);
});

it.each([null, 1e18])('has no label for %s', (time) => expect(dayLabel(time)).toBe(''));

it('puts the undated last', () =>
  expect(
    newestFirst([{ datedS: null }, { datedS: 1 }, { datedS: 2 }]).map(({ datedS }) => datedS),
  ).toEqual([2, 1, null]));
