import { expect, it } from 'vitest';
import { aMix, aPlayer, aUser } from '../../testing/builders';
import { DAILY } from '../playback/mix';
import { mixesOnOffer, planChange } from './bulk-plan';

const TABLES = { D425: [0, 30, 70, 100] };
const plan = ({ mixesByZone, ...action }, ...changes) =>
  changes
    .map((change, index) => aPlayer({ foreignId: `${index}`, ...change }))
    .map((player) =>
      planChange(action, player, {
        user: aUser(),
        tables: TABLES,
        mixesByZone,
        expectedOf: (same) => same,
      }),
    )
    .map((entry) => entry.command ?? entry.reason);

it("sets each model's nearest step, and says why the others are left out", () => {
  expect(
    plan(
      { kind: 'volume', percent: 61 },
      {},
      { model: 'D425' },
      { volume: 60 },
      { lastCheckin: 0 },
      { typeId: 4 },
    ),
  ).toEqual([
    { kind: 'volume', percent: 60 },
    { kind: 'volume', percent: 70 },
    'already-set',
    'offline',
    'wrong-type',
  ]);
});

it('mutes and returns to daily only where that changes something', () => {
  expect(plan({ kind: 'mute', muted: true }, {}, { muted: true })).toEqual([
    { kind: 'mute', muted: true },
    'already-set',
  ]);
  expect(plan({ kind: 'daily' }, { mixId: '3', typeId: 4 }, {})).toEqual([
    { kind: 'mix', playback: DAILY },
    'already-set',
  ]);
});

const mixesByZone = new Map([
  ['20', [aMix({ id: '1', name: 'Other' }), aMix({ id: '2' })]],
  ['21', [aMix({ id: '3', name: 'FRIDAY LIFT ', alwaysShuffles: true })]],
  ['22', []],
  ['23', [aMix({ id: '4', durationS: 3600 })]],
]);

it("matches a mix by name in each player's own zone", () => {
  const action = {
    kind: 'mix',
    name: 'Friday Lift',
    duration: '2 hours',
    shuffle: false,
    mixesByZone,
  };
  expect(plan(action, {}, {}, {}, {}, {}, { zoneId: null })).toMatchObject([
    { kind: 'mix', playback: { mixId: '2', durationS: 7200, shuffle: false } },
    { kind: 'mix', playback: { mixId: '3', shuffle: true } },
    'no-such-mix',
    'no-such-duration',
    'mixes-unknown',
    'no-such-mix',
  ]);
});

it('offers each mix once, with every duration that any zone has for it', () => {
  expect(mixesOnOffer(new Map([...mixesByZone].reverse()))).toEqual([
    {
      name: 'Friday Lift',
      zoneCount: 3,
      durations: ['Play through once', '1 hour', '2 hours', 'Loop Forever'],
    },
    {
      name: 'Other',
      zoneCount: 1,
      durations: ['Play through once', '1 hour', '2 hours', 'Loop Forever'],
    },
  ]);
});
