import { expect, it } from 'vitest';
import { problemsByRoom } from './day-problems';

const DAY = '2027-01-04';
const at = (time: string) => `2027-01-0${time}:00Z`;
const common = { player: '1-1', timeZone: 'UTC' };
const outage = (from, until, more = {}) => ({
  ...common,
  type: 'offline',
  at: at(from),
  until: until && at(until),
  isEarlier: from < '4',
  ...more,
});
const planned = (status, more = {}) => ({
  ...common,
  type: 'planned',
  at: at('4T09:00'),
  status,
  ...more,
});
const mute = (time, more = {}) => ({
  ...common,
  type: 'change',
  kind: 'mute',
  value: true,
  at: at(time),
  ...more,
});
const roomsOf = (entries) =>
  problemsByRoom({ entries, timeZone: 'UTC' }, DAY, Date.parse(at('5T12:00')));

it.each([
  [[outage('3T22:00', '4T01:45')], 'Offline until 1:45 AM.'],
  [[outage('3T22:00', '5T01:45')], 'Offline all day.'],
  [[outage('3T22:00', null)], 'Offline all day, and not seen online since.'],
  [[outage('4T22:00', '5T01:45')], 'Offline from 10:00 PM until Tue, Jan 5, 1:45 AM.'],
  [
    [outage('4T20:00', null), outage('4T10:00', '4T11:00'), outage('3T22:00', '4T01:45')],
    'Offline until 1:45 AM, and from 10:00 AM until 11:00 AM, and 1 more time.',
  ],
  [
    [planned('missed'), planned('unconfirmed', { wasOffPlan: true })],
    'Missed 1 planned change. Did not confirm 1 change. Went off plan.',
  ],
  [[mute('4T14:05')], 'Muted by hand at 2:05 PM.'],
  [[mute('4T16:00'), mute('4T14:05')], 'Muted by hand 2 times, first at 2:05 PM.'],
  [[mute('4T14:05', { isUnsure: true })], 'Did not confirm 1 change.'],
])('words a room’s day: %#', (entries, text) =>
  expect(roomsOf(entries)[0].text.replace(/ (UTC|GMT)/g, '')).toBe(text),
);

it('puts the longest outage first, and leads to the store’s own day', () =>
  expect(
    roomsOf([
      outage('4T02:00', '4T05:00', { player: '1-2', timeZone: 'America/Denver' }),
      outage('4T01:00', '4T01:30'),
    ]).map(({ player, day }) => [player, day]),
  ).toEqual([
    ['1-2', '2027-01-03'],
    ['1-1', DAY],
  ]));
