import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { previewOf } from './plan-preview';

// The first of March 2027 is a Monday.
const preview = (plan, others, players) =>
  previewOf({
    plan,
    plans: others.map((other) => ({ ...other, isRunning: true })),
    players,
    factsOf: () => ({ timeZone: 'UTC' }),
    user: aUser(),
    mixesByZone: null,
    nowMs: Date.parse('2027-03-01T00:00Z'),
  });
const event = (name, start, end, more = {}) => ({
  kind: 'event',
  id: name,
  name,
  players: ['1-1', '1-2'],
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
  blocks: [{ name: 'Night', days: [4], start: '21:00', end: '06:00', muted: true, volume: 20 }],
};
const party = (more) => event('Party', '25T19:00', '25T23:00', more);

function coming(plan, others, player = aPlayer()) {
  const at = (ms) => new Date(ms).toISOString().slice(8, 16);
  return preview(plan, others, [player])
    .weekIn(player)
    .coming.map(
      ({ fromMs, toMs, text }) => `${at(fromMs)} ${toMs === null ? 'on' : at(toMs)} ${text}`,
    );
}

it('shows the coming week, or the one from an event’s start, setting by setting', () => {
  const theirs = event('Theirs', '26T19:00', '26T20:00', { players: ['1-2'] });
  expect(coming(party({ mix: 'Jazz' }), [WEEK, party(), theirs])).toEqual([
    '25T19:00 25T21:00 Jazz, Volume 70%, for Party',
    '25T21:00 25T23:00 Jazz, Volume 70%, for Party · Muted, for Night',
    '25T23:00 26T06:00 Volume 20%, Muted, for Night',
  ]);
  expect(coming(WEEK, [party()])).toEqual(['04T21:00 05T06:00 Volume 20%, Muted, for Night']);
});

it('shows an event that wins every setting as one stretch, and then the block again', () => {
  expect(coming(event('Party', '04T19:00', '04T23:00', { muted: false }), [WEEK])).toEqual([
    '04T19:00 04T23:00 Volume 70%, Unmuted, for Party',
    '04T23:00 05T06:00 Volume 20%, Muted, for Night',
  ]);
});

it('gives no end that it has not seen, and leaves out what the player cannot take', () => {
  const season = event('Season', '01T00:00', '30T00:00', { mix: 'Jazz', players: ['3-1'] });
  expect(coming(season, [{ ...WEEK, players: ['3-1'] }], aPlayer({ typeId: 3 }))).toEqual([
    '01T00:00 on Jazz, for Season',
  ]);
});

it.each([
  ['a party that runs into a mute', party(), [WEEK], ['Party 1']],
  ['the schedule that mutes a saved party', WEEK, [party()], ['Party 1']],
  ['a party that unmutes', party({ muted: false }), [WEEK], []],
  ['an event that mutes on purpose', party({ muted: true }), [WEEK], []],
  ['a change that is made once', party({ keeps: true }), [WEEK], []],
  ['a party that ends as the mute starts', party({ end: '2027-03-25T21:00' }), [WEEK], []],
  [
    'a party that another event unmutes',
    party(),
    [WEEK, event('Open', '25T00:00', '27T00:00', { volume: undefined, muted: false })],
    [],
  ],
  [
    'a mute weeks into a season',
    event('Season', '01T00:00', '30T00:00'),
    [event('Hush', '20T10:00', '20T11:00', { volume: undefined, muted: true })],
    ['Season 1 2'],
  ],
  [
    'a schedule that is not what mutes the party',
    { ...WEEK, blocks: [{ days: [1], start: '01:00', end: '02:00', muted: true }] },
    [party(), party({ id: 'Hush', volume: undefined, muted: true })],
    [],
  ],
])('knows where an event is muted, for %s', (_, plan, others, expected) => {
  const players = [aPlayer(), aPlayer({ foreignId: '2' })];
  expect(
    [...preview(plan, others, players).muted].map(([{ name }, rooms]) =>
      [name, ...rooms.map(({ foreignId }) => foreignId)].join(' '),
    ),
  ).toEqual(expected);
});
