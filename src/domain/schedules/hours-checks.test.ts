import { expect, it } from 'vitest';
import { hoursWarnings, overlapIn } from './hours-checks';
import { weekLines } from './hours-wording';

const open = (days, start, end) => ({ days, start, end });
const [DAYS, NOW_MS] = [[1, 2, 3, 4, 5, 6, 7], Date.parse('2027-01-04T00:00Z')];

it.each([
  [{ week: [open([1], '09:00', '14:00'), open([1], '14:00', '20:00')] }, undefined],
  [{ week: [open([6], '21:00', '02:00'), { days: [7] }] }, undefined],
  [{ week: [open(DAYS, '06:00', '06:00')] }, undefined],
  [
    { week: [open([1, 2], '09:00', '15:00'), open([2], '14:00', '20:00')] },
    'Tuesday 9:00 AM to 3:00 PM and Tuesday 2:00 PM to 8:00 PM overlap',
  ],
  [
    { week: [open([7], '21:00', '07:00'), open([1], '06:00', '20:00')] },
    'Sunday 9:00 PM to 7:00 AM and Monday 6:00 AM to 8:00 PM overlap',
  ],
  [
    { week: [{ days: [3] }, open([3], '09:00', '17:00')] },
    'Wednesday closed and Wednesday 9:00 AM to 5:00 PM overlap',
  ],
  [
    {
      dates: [
        { date: '2026-12-25', yearly: true },
        { date: '2027-12-25', yearly: true, start: '10:00', end: '12:00' },
      ],
    },
    'Dec 25, every year closed and 10:00 AM to 12:00 PM overlap',
  ],
])('finds the overlap in %j', (hours, text) => {
  expect(overlapIn(hours)?.text).toBe(text);
});

it('names the stores with a short day, weekly or dated, and those without hours', () => {
  const brunch = { ...open(DAYS, 'open-30', '11:00'), name: 'Brunch', mix: 'Brunch' };
  const week = [open(DAYS, '09:00', '21:00')];
  const late = { start: '13:00', end: '17:00' };
  const stores = [
    { name: 'Usual', hours: { week, dates: [{ date: '2026-06-01', ...late }] } },
    { name: 'Late', hours: { week: [open([7], '12:00', '18:00')], dates: [] } },
    { name: 'Festive', hours: { week, dates: [{ date: '2020-01-01', yearly: true, ...late }] } },
    { name: 'New', hours: undefined },
  ];
  expect(hoursWarnings({ kind: 'schedule', blocks: [brunch] }, stores, NOW_MS)).toEqual([
    '“Brunch” would end before it starts on a short day (Sunday · Jan 1, 2028), and so does not run then, in Festive · Late.',
    expect.stringMatching(/^No opening hours are set for New\./),
  ]);
  const fixed = { kind: 'schedule', blocks: [{ ...brunch, start: '08:00' }] };
  expect(hoursWarnings(fixed, stores, NOW_MS)).toEqual([]);
});

it('words a week', () => {
  const week = [open([1, 2, 3, 4, 5], '17:00', '23:00'), open([1, 2, 3, 4, 5], '11:00', '14:00')];
  expect([weekLines([...week, open([6], '00:00', '00:00')]), weekLines([])]).toEqual([
    ['Mon to Fri 11:00 AM to 2:00 PM and 5:00 PM to 11:00 PM', 'Sat 24 hours', 'Sun closed'],
    [],
  ]);
});

it('looks for a yearly 29 February in the next leap year', () => {
  const blocks = [{ ...open(DAYS, 'open-30', '11:00'), name: 'Brunch', mix: 'Brunch' }];
  const dates = [{ date: '2024-02-29', yearly: true, start: '13:00', end: '17:00' }];
  const stores = [{ name: 'Leap', hours: { week: [open(DAYS, '09:00', '21:00')], dates } }];
  expect(hoursWarnings({ kind: 'schedule', blocks }, stores, NOW_MS)).toEqual([
    expect.stringContaining('(Feb 29, 2028)'),
  ]);
});

it('says “every day” for a whole week of short days, and names stores 1, 2 and 10 in order', () => {
  const blocks = [{ ...open(DAYS, 'open-30', '11:00'), name: 'Brunch', mix: 'Brunch' }];
  const dates = [{ date: '2027-06-01', start: '13:00', end: '17:00' }];
  const hours = { week: [open(DAYS, '17:00', '23:00')], dates };
  const stores = ['10', '2', '1'].flatMap((number) => [
    { name: `Pier ${number}`, hours },
    { name: `New ${number}`, hours: undefined },
  ]);
  expect(hoursWarnings({ kind: 'schedule', blocks }, stores, NOW_MS)).toEqual([
    '“Brunch” would end before it starts every day, and so does not run in Pier 1 · Pier 2 · Pier 10.',
    expect.stringMatching(/^No opening hours are set for New 1 · New 2 · New 10\./),
  ]);
});

it('does not say “every day” of stores that are short on different days', () => {
  const blocks = [{ ...open(DAYS, 'open-30', '11:00'), name: 'Brunch', mix: 'Brunch' }];
  const lateOn = (name, days) => ({
    name,
    hours: { week: [open(days, '17:00', '23:00')], dates: [] },
  });
  const stores = [lateOn('Quay', [7]), lateOn('Bar', DAYS), lateOn('Mall', [6])];
  expect(hoursWarnings({ kind: 'schedule', blocks }, stores, NOW_MS)).toEqual([
    '“Brunch” would end before it starts every day, and so does not run in Bar.',
    '“Brunch” would end before it starts on a short day (Saturday · Sunday), and so does not run then, in Mall · Quay.',
  ]);
});

it('warns of a block with both ends tied to one time only if it runs backwards', () => {
  const stores = [{ name: 'Usual', hours: { week: [open(DAYS, '09:00', '21:00')], dates: [] } }];
  const warningsOf = (start: string, end: string) =>
    hoursWarnings({ kind: 'schedule', blocks: [open(DAYS, start, end)] }, stores, NOW_MS);
  expect(warningsOf('open-30', 'open+90')).toEqual([]);
  expect(warningsOf('close', 'close-30')).toEqual([expect.stringContaining('in Usual.')]);
});

it('words a week whose closing time is still to be typed', () =>
  expect(weekLines([open([1, 2, 3, 4, 5, 6, 7], '09:00', '')])).toEqual([
    'Every day 9:00 AM to …',
  ]));
