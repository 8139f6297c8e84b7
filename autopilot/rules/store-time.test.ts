import { expect, it } from 'vitest';
import { dayIn, daysUpTo, isDay, mondayOf } from '../../src/domain/history/days';
import { hoursIn, hoursParam, hoursText } from '../../src/domain/history/hours';
import { countedSpans, isOpenAt, knownOpenMs, spanUpTo } from './store-time';

const NEW_YORK = 'America/New_York';
const NIGHTS = { days: [6], start: '20:00', end: '03:00' };

const hoursEach = (counted, store, firstDay, days) =>
  countedSpans(counted, store, firstDay, days).map((spans) =>
    spans.reduce((hours, [from, to]) => hours + (to - from) / 3_600_000, 0),
  );

it('counts a night once, and a day without hours whole, though not as known to be open', () => {
  const hours = { week: [], dates: [{ date: '2027-03-06', start: '20:00', end: '03:00' }] };
  const store = { timeZone: 'UTC', hours };
  expect(hoursEach(null, store, '2027-03-05', 3)).toEqual([24, 7, 21]);
  expect(hoursEach(null, store, '2027-03-07', 1)).toEqual([21]);
  expect(hoursEach('all', store, '2027-03-05', 3)).toEqual([24, 24, 24]);
  const span = ['2027-03-05', '2027-03-09'].map(Date.parse);
  expect([null, 'all'].map((counted) => knownOpenMs(counted, store, span) / 3_600_000)).toEqual([
    7, 7,
  ]);
});

it('gives a day of 23 or 25 hours when the clocks change, and none when the store is closed', () => {
  const hoursOn = (day, hours = null) => hoursEach(hours, { timeZone: NEW_YORK }, day, 1)[0];
  expect([
    hoursOn('2027-03-14'),
    hoursOn('2027-11-07'),
    hoursOn('2027-03-06', NIGHTS),
    hoursOn('2027-03-13', NIGHTS),
    hoursOn('2027-03-07', NIGHTS),
  ]).toEqual([23, 25, 7, 6, 0]);
});

it('spans a store’s days up to the end of the last, across a change of the clocks', () => {
  expect(spanUpTo('2027-03-14', 7, NEW_YORK)).toEqual(
    ['2027-03-08T05:00Z', '2027-03-15T04:00Z'].map(Date.parse),
  );
});

it.each([
  [NEW_YORK, '2027-03-07T00:59Z', false],
  [NEW_YORK, '2027-03-07T01:00Z', true],
  [NEW_YORK, '2027-03-07T07:59Z', true],
  [NEW_YORK, '2027-03-07T08:00Z', false],
  ['Pacific/Kiritimati', '2027-03-06T06:00Z', true],
])('keeps Saturday night to Saturday: %s at %s', (zone, time, isOpen) => {
  expect([
    isOpenAt(NIGHTS, { timeZone: zone }, Date.parse(time)),
    isOpenAt(null, { timeZone: zone, hours: { week: [NIGHTS], dates: [] } }, Date.parse(time)),
    isOpenAt(null, { timeZone: zone }, Date.parse(time)),
  ]).toEqual([isOpen, isOpen, true]);
});

it('is open on a day that has yet to start in UTC, and on one that ended there long ago', () => {
  expect([
    isOpenAt(
      { days: [7], start: '06:00', end: '09:00' },
      { timeZone: 'Pacific/Auckland' },
      Date.parse('2027-03-06T18:00Z'),
    ),
    isOpenAt(
      { days: [6], start: '23:00', end: '22:00' },
      { timeZone: 'Pacific/Honolulu' },
      Date.parse('2027-03-08T01:00Z'),
    ),
  ]).toEqual([true, true]);
});

it('reads hours from an address, and words them', () => {
  expect([
    hoursParam(NIGHTS),
    hoursParam(null),
    hoursIn('6,20:00,03:00'),
    hoursIn('313,09:00,23:59').days,
  ]).toEqual(['6,20:00,03:00', '', NIGHTS, [1, 3]]);
  expect(
    [undefined, '8,09:00,10:00', '1,24:00,10:00', 'x1,09:00,10:00', '1,09:00,10:00x'].map(hoursIn),
  ).toEqual(Array(5).fill(null));
  expect(
    ['1234567', '12345', '67', '124'].map((days) =>
      hoursText(hoursIn(`${days},09:00,17:00`)).replace(', 9:00 AM to 5:00 PM', ''),
    ),
  ).toEqual(['Every day', 'Mon to Fri', 'Sat, Sun', 'Mon, Tue, Thu']);
  expect([hoursText(null), hoursText(null, false), hoursText(hoursIn(hoursParam('all')))]).toEqual([
    'Each store’s hours',
    'All hours',
    'All hours',
  ]);
});

it('counts in days', () => {
  expect(
    ['2028-02-29', '2027-02-29', '2027-13-01', '0002-01-01', '2027-1-1', undefined].map(isDay),
  ).toEqual([true, false, false, false, false, false]);
  expect([
    daysUpTo('2027-01-01', 2),
    ['2027-03-01', '2027-03-07'].map(mondayOf),
    dayIn(NEW_YORK, Date.parse('2027-01-01T03:00Z')),
  ]).toEqual([['2026-12-31', '2027-01-01'], ['2027-03-01', '2027-03-01'], '2026-12-31']);
});
