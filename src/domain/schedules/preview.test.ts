import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { occurrencesOf } from './occurrences';
import { boundariesAfter, endedBetween, placeKeyOf, wantedAt } from './planner';
import { isTargetFor, leftOutOf, rollOutText } from './preview';
import { runsInRoom } from './room-runs';

const at = (time) => Date.parse(`2027-03-${time}Z`);
const event = (name, start, end, more = {}) => ({
  kind: 'event',
  id: name,
  name,
  players: ['1-1'],
  start: `2027-03-${start}`,
  end: `2027-03-${end}`,
  volume: 70,
  ...more,
});
const WEEK = {
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  players: ['1-1'],
  blocks: [
    { days: [2], start: '09:00', end: '10:00', volume: 30 },
    { name: 'Hush', days: [3], start: '09:00', end: '10:00', muted: true },
  ],
};
const FAR = event('Far', '25T19:00', '25T22:00');

it('says whom a plan will not reach, and why', () => {
  const reasons = (plan, mixes, user = aUser({ options: [] })) => [
    ...leftOutOf(plan, [aPlayer()], user, mixes, {
      zoneOf: () => 'UTC',
      nowMs: at('01T00:00'),
    }).keys(),
  ];
  const mixOnly = (mix) => ({ ...FAR, volume: undefined, mix });
  const NO_VOLUME = 'Your account is not allowed to change the volume or mute.';
  expect([
    reasons(FAR, new Map()),
    reasons({ ...WEEK, blocks: [{ mix: 'Jazz' }, { muted: true }] }, null),
    reasons(mixOnly('Jazz'), new Map()),
    reasons(mixOnly('Daily Playlists'), new Map()),
    reasons(FAR, new Map(), aUser()),
  ]).toEqual([[NO_VOLUME], [NO_VOLUME], ['The mixes could not be checked.'], [], []]);
});

it('takes no mix that a zone is known to lack for a target, and no volume of a mobile player', () => {
  const takes = (player, mixes, ...wish) => isTargetFor(aPlayer(player), new Map(mixes))(...wish);
  expect([
    takes({}, [['21', []]], 'mix', 'Jazz'),
    takes({ typeId: 3 }, [], 'volume', 50),
    takes({}, [['21', []]], 'mix', 'Daily Playlists'),
    takes({ typeId: 3 }, [], 'mix', 'Jazz'),
    takes({}, [], 'mute', true),
  ]).toEqual([false, false, true, true, true]);
});

it('says how long a change takes', () => {
  expect(rollOutText(FAR, 60)).toBe('Each change should reach every room within a minute.');
});

it('tells a player that is shut down from one that is offline', () => {
  const players = [aPlayer({ lastCheckin: null }), aPlayer({ shutDown: true })];
  const clocks = { zoneOf: () => 'UTC', nowMs: at('01T00:00') };
  expect([...leftOutOf(FAR, players, aUser(), null, clocks).keys()]).toEqual([
    expect.stringMatching(/offline.*catches up when it is back/),
    expect.stringMatching(/shut the player down.*until support starts it/),
  ]);
});

it('knows what came and went between two times, each once', () => {
  const UTC = { timeZone: 'UTC' };
  const long = event('Long', '02T08:00', '04T08:00', { volume: 30 });
  const plans = [
    { ...WEEK, blocks: [{ days: [1, 2, 3, 5], start: '09:00', end: '12:00', volume: 30 }] },
    event('Inside', '02T10:00', '02T11:00'),
    { ...long, volume: undefined, muted: true, keeps: true },
  ];
  const runs = runsInRoom(plans, UTC, at('01T00:00'), at('06T00:00'));
  const ended = endedBetween(runs, 'volume', at('01T10:00'), at('03T09:30'));
  expect(ended.map(({ name, dueAtMs }) => [name, dueAtMs])).toEqual([
    ['Week', at('02T09:00')],
    ['Inside', at('02T10:00')],
  ]);
  expect([
    wantedAt(runs, 'mute', at('02T10:30')).keeps,
    wantedAt(runs, 'volume', at('02T09:00')),
    boundariesAfter(runs, at('04T08:00')),
  ]).toEqual([
    true,
    {
      cause: 'w 2027-03-02T09:00 30',
      planId: 'w',
      name: 'Week',
      value: 30,
      fromMs: at('02T09:00'),
      untilMs: at('02T10:00'),
    },
    [at('05T09:00'), at('05T12:00')],
  ]);
  expect([
    occurrencesOf(long, UTC, at('04T08:00'), at('05T00:00')),
    occurrencesOf(long, UTC, at('01T00:00'), at('02T08:00')),
  ]).toEqual([[], []]);
  expect([{}, { locationId: null }].map((more) => placeKeyOf(aPlayer(more)))).toEqual([
    '10',
    'player-1-1',
  ]);
});
