import { expect, it } from 'vitest';
import { problemsIn } from '../shared/form';
import { dayHoursOf } from './day-hours';
import { editsIn, hoursRules, hoursValues } from './hours-form';
import type { StoreRow } from './hours-table';
import type { EditedHours } from './hours-target';
import { specialDaysOf, specialDayText } from './special-days';
import type { HoursSettings } from './store-hours';

const editing = (...own: HoursSettings[]): EditedHours => ({
  level: 'store',
  stores: [{ name: 'Harbour' } as StoreRow],
  own,
  above: [],
});

it('takes a week for the same however it is written', () => {
  const times = { start: '09:00', end: '17:00' };
  const one = { week: [{ days: [1, 2], ...times }] };
  const other = { week: [{ days: [2], ...times }, { days: [1], ...times }, { days: [7] }] };
  expect(hoursValues(editing(one, other)).week).toBe(hoursValues(editing(one)).week);
  expect(hoursValues(editing(one, {})).week).toBe('mixed');
});

it('removes more special days than one edit can name', () => {
  const dates = Array.from({ length: 150 }, (_, index) => ({ date: `${2000 + index}-01-01` }));
  const edited = editing({ dates: dates.slice(0, 75) }, { dates: dates.slice(75) });
  const removeDates = dates.map(({ date }) => date).join(' ');
  expect(editsIn({ ...hoursValues(edited), removeDates }, edited)).toEqual([
    { removeDates: dates.slice(0, 100) },
    { removeDates: dates.slice(100) },
  ]);
});

it.each([
  [['0027-12-25'], 'A special day needs a four-digit year from 2000 to 2099'],
  [['2027-12-25', '2028-12-25'], 'Dec 25, every year is entered twice'],
])('refuses the yearly days %s', (dates, text) => {
  const saved = hoursValues(editing({}));
  const days = dates.map((date) => ({ date, yearly: true, ...dayHoursOf([]) }));
  const values = { ...saved, addDates: JSON.stringify(days) };
  expect(problemsIn(hoursRules(editing({}))(values, saved), values)).toEqual({
    addDates: `${text}. Nothing was saved for Harbour.`,
  });
});

it('puts special days in the order that they come, and past ones last', () => {
  const dates = [
    { date: '2027-05-01' },
    { date: '2020-01-01', yearly: true },
    { date: '2027-12-24', start: '09:00', end: '14:00' },
    { date: '2020-07-04', yearly: true },
  ];
  expect(specialDaysOf(dates, '2027-07-04').map(specialDayText)).toEqual([
    'Jul 4, every year: closed',
    'Dec 24, 2027: 9:00 AM to 2:00 PM',
    'Jan 1, every year: closed',
    'May 1, 2027: closed',
  ]);
});
