import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { lengthText } from './days';
import {
  coverageOf,
  lookOf,
  outagesText,
  ranked,
  storesOf,
  tallyText,
  trendOf,
  uptimeText,
  worstOf,
} from './uptime';
import { uptimeCsv } from './uptime-csv';

const row = (player, knownS, downS, more = {}) => ({
  player,
  timeZone: 'UTC',
  knownS,
  downS,
  outages: 0,
  longestS: 0,
  ...more,
});
const TABLE = {
  calendars: {
    UTC: [
      { day: '2027-01-02', lengthS: 10_000 },
      { day: '2027-01-03', lengthS: 5000 },
    ],
    'America/Chicago': [
      { day: '2027-01-01', lengthS: 10_000 },
      { day: '2027-01-02', lengthS: 8000 },
    ],
  },
  players: [
    row('never', [0, 0], [0, 0]),
    row('well', [10_000, 5000], [0, 0]),
    row('often', [10_000, 0], [900, 0], { outages: 3, longestS: 300 }),
    row('long', [10_000, 8000], [0, 600], {
      outages: 1,
      longestS: 600,
      timeZone: 'America/Chicago',
      isRetired: true,
    }),
    row('most', [5000, 5000], [500, 500], { outages: 2, longestS: 500 }),
    row('retired', [0, 0], [0, 0], { isRetired: true }),
  ],
};
const tally = (knownS, downS, lengthS = 10_000) => ({ knownS, downS, lengthS });

it('adds the fleet up by date, without the players that were never in service', () => {
  expect(trendOf(TABLE)).toEqual([
    { day: '2027-01-01', lengthS: 10_000, knownS: 10_000, downS: 0 },
    { day: '2027-01-02', lengthS: 48_000, knownS: 33_000, downS: 2000 },
    { day: '2027-01-03', lengthS: 20_000, knownS: 10_000, downS: 500 },
  ]);
});

it.each([
  ['downtime', 'most often long well never retired'],
  ['often', 'often most long well never retired'],
  ['longest', 'long most often well never retired'],
])('ranks by %s', (ranking, order) => {
  const names = (stores) => stores.map(({ player }) => player).join(' ');
  expect(names(ranked(storesOf(TABLE), ranking))).toBe(order);
  expect([2, 9].map((most) => names(worstOf(storesOf(TABLE), ranking, most)))).toEqual(
    [2, 3].map((count) => order.split(' ').slice(0, count).join(' ')),
  );
});

it.each([
  [tally(10_000, 0), 'up', 'Up 100%, with records for 100% of the time'],
  [tally(9000, 0), 'up', 'Up 100%, with records for 90% of the time'],
  [tally(8994, 0), 'partly-known', 'Up 100%, with records for 89.9% of the time'],
  [
    tally(1e6, 1, 9e5),
    'short-outage',
    'Up 99.99%, offline for under a minute, with records for 100% of the time',
  ],
  [
    tally(10_000, 3600),
    'long-outage',
    'Up 64%, offline for 1 h, with records for 100% of the time',
  ],
  [tally(0, 0), 'unknown', 'Uptime unknown'],
  [tally(0, 0, 0), 'closed', 'Closed'],
])('shows %j as %s', (given, look, text) =>
  expect([lookOf(given), tallyText(given)]).toEqual([look, text]),
);

it('words outages and lengths', () => {
  expect([0, 1, 2].map((outages) => outagesText({ outages, longestS: 3900 }))).toEqual([
    'No outage',
    '1 outage of 1 h 5 min',
    '2 outages, the longest 1 h 5 min',
  ]);
  expect(
    [59, 47 * 60, 48 * 60, 51 * 60 + 9].map((minutes) => lengthText(minutes * 60_000)),
  ).toEqual(['59 min', '47 h', '2 days', '2 days 3 h']);
  expect([uptimeText(tally(0, 0)), coverageOf(tally(0, 0, 0))]).toEqual(['Unknown', 0]);
});

it('exports each store by its own days, with unknown ones empty and formulas as text', () => {
  const players = new Map([['long', aPlayer({ title: '=HYPERLINK("x")' })]]);
  const stores = storesOf(TABLE).filter(({ player }) => /long|never/.test(player));
  expect(uptimeCsv(TABLE, stores, players).split('\r\n')).toEqual([
    '\uFEFF"Player","Store number","Time zone","Uptime %","Known %","Outages","Minutes down","Longest outage, minutes","Uptime % on 2027-01-01","Uptime % on 2027-01-02","Uptime % on 2027-01-03"',
    '"never",,"UTC",,0,,,,,,',
    `"'=HYPERLINK(""x"")","\t0042","America/Chicago",96.66,100,1,10,10,100,92.5,`,
    '',
  ]);
});
