import { expect, it } from 'vitest';
import { dayLabel, localDay, newestFirst, yearProblem } from './dates';

it.each([0, 23])('names the local day at %s:30', (hour) => {
  const ms = new Date(2031, 2, 1, hour, 30).getTime();
  expect([localDay(ms), dayLabel(ms / 1000)]).toEqual(['2031-03-01', 'Mar 1, 2031']);
});

it.each([null, 1e18])('has no label for %s', (time) => expect(dayLabel(time)).toBe(''));

it('puts the undated last', () =>
  expect(
    newestFirst([{ datedS: null }, { datedS: 1 }, { datedS: 2 }]).map(({ datedS }) => datedS),
  ).toEqual([2, 1, null]));

it.each(['0026-03-01', '1999-12-31', '2100-01-01', '9999-12-31T10:00', '20261-03-01', 'soon'])(
  'refuses the year of %s',
  (date) => expect(yearProblem(date)).toBe('Enter a four-digit year from 2000 to 2099'),
);

it.each(['2000-01-01', '2099-12-31T23:59'])('takes the year of %s', (date) =>
  expect(yearProblem(date)).toBeNull(),
);
