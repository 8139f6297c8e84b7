import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { mayEdit } from './autopilot';
import { isTakenOver, laterProblem, soundText, statusLine, wallLabel, zonedLabel } from './wording';

const NOW_MS = Date.parse('2027-03-05T12:00Z');
const HOUR_MS = 3_600_000;
const held = (kind, more = {}) => ({
  plan: { kind: 'schedule' },
  kind,
  name: `The ${kind}`,
  until: '2027-03-05T14:00Z',
  then: null,
  isByHand: false,
  confirmed: null,
  confirmedAtS: 0,
  ...more,
});

it('gives a time its day only where that could be in doubt', () => {
  expect(
    [NOW_MS - 18 * HOUR_MS, NOW_MS + 19 * HOUR_MS, null].map((nowMs) =>
      zonedLabel(NOW_MS, 'UTC', nowMs, 'UTC'),
    ),
  ).toEqual(['12:00 PM', 'Fri, Mar 5, 12:00 PM', 'Fri, Mar 5, 12:00 PM']);
  expect(wallLabel('2027-03-05T19:00')).toBe('Fri, Mar 5, 7:00 PM');
});

it('words a sound', () => {
  expect([{ mix: 'Jazz', volume: 5, muted: false }, { muted: true }].map(soundText)).toEqual([
    'Jazz, Volume 5%, Unmuted',
    'Muted',
  ]);
});

it('says what a player’s plans are doing, the mix first', () => {
  const line = (settings, next = null) =>
    statusLine({ settings, next, timeZone: 'UTC' }, NOW_MS, 'UTC');
  expect([
    line([held('volume'), held('mix', { then: 'Jazz' })]),
    line([held('mute'), held('volume')]),
    line([], { name: 'Party', at: '2027-03-05T19:00Z' }),
    line([]),
    line([held('mix'), held('volume', { isWaiting: true })]),
  ]).toEqual([
    'The mix until 2:00 PM, then Jazz',
    'The mute until 2:00 PM, then unmuted',
    'Next: Party, 7:00 PM',
    null,
    'The volume is planned until 2:00 PM, but the player has not made the change yet',
  ]);
});

it('counts the players for which a later time has passed', () => {
  const clocks = { zoneOf: (player) => player, nowMs: NOW_MS };
  expect(
    ['04:59', '11:59', '12:00'].map((time) =>
      laterProblem(`2027-03-05T${time}`, ['UTC', 'America/Denver'], clocks),
    ),
  ).toEqual(['That time has passed', 'That time has passed for 1 of these rooms', null]);
});

it('sees a change by hand in a newer report, and otherwise believes Autopilot', () => {
  const isTaken = (more, report = {}) =>
    isTakenOver(
      { settings: [held('mute'), held('volume', { confirmed: 60, ...more })] },
      aPlayer(report),
    );
  expect([
    isTaken({}),
    isTaken({ confirmed: 40, isByHand: true }),
    isTaken({ confirmedAtS: START_S }),
    isTaken({}, { volume: null }),
    isTaken({ confirmed: null }),
    isTaken({ confirmed: null, isByHand: true }),
  ]).toEqual([true, false, false, false, false, true]);
});

it('lets only a proved link edit', () => {
  expect(
    [
      { status: 'on', isProved: true },
      { status: 'on', isProved: false },
      { status: 'off', isProved: true },
      null,
    ].map(mayEdit),
  ).toEqual([true, false, false, false]);
});
