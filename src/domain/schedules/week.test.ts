import { describe, expect, it } from 'vitest';
import { aMix, aPlayer, aUser, START_S } from '../../testing/builders';
import { playerKey } from '../players/player';
import { leftOutOf, rollOutText } from './preview';
import {
  blocksOf,
  closedOn,
  indentOf,
  moved,
  piecesOf,
  placedIn,
  spanText,
  stretched,
  templatesFor,
  withDayCopied,
} from './week';
import { isTakenOver, soundText, statusLine } from './wording';

const piece = { day: 6, from: 20 * 60, minutes: 7 * 60, mix: 'Late Night' };
const brunch = {
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  players: ['1-1'],
  blocks: templatesFor(['Jazz', 'Sunday Brunch'])['Weekend brunch'],
};

it('makes the same blocks of the pieces of any template', () => {
  const blocks = Object.values(templatesFor([])).flat();
  expect(blocksOf(piecesOf(blocks))).toEqual(blocks);
});

it.each([
  [moved(piece, 3, 600), '7 11:45 PM to 6:45 AM'],
  [moved(piece, -9, -9999), '1 12:00 AM to 7:00 AM'],
  [stretched(piece, 'end', -9999), '6 8:00 PM to 8:15 PM'],
  [stretched(piece, 'end', 9999), '6 8:00 PM to 8:00 PM'],
  [stretched(piece, 'start', 9999), '6 11:45 PM to 3:00 AM'],
  [stretched(piece, 'start', -9999), '6 3:00 AM to 3:00 AM'],
])('keeps a piece on the grid: %#', (changed, text) =>
  expect(`${changed.day} ${spanText(changed)}`).toBe(text),
);

it('copies a day over others', () =>
  expect(blocksOf(withDayCopied([piece, { ...piece, day: 1, mix: 'Old' }], 6, [1, 2]))).toEqual([
    { days: [1, 2, 6], start: '20:00', end: '03:00', mix: 'Late Night' },
  ]));

it('previews who is left out, and how long a roll-out takes', () => {
  const plan = {
    ...brunch,
    players: Array(100).fill(''),
    blocks: [{ ...brunch.blocks[0], volume: 50 }],
  };
  const players = [
    aPlayer(),
    aPlayer({ foreignId: '2', typeId: 3 }),
    aPlayer({ foreignId: '3', lastCheckin: null }),
  ];
  const mixes = new Map([
    ['21', [aMix({ name: 'sunday brunch' })]],
    ['22', []],
  ]);
  expect(
    [...leftOutOf(plan, players, aUser(), mixes, { zoneOf: () => 'UTC', nowMs: 0 })].map(
      ([why, some]) => `${some.map(playerKey)} ${why}`,
    ),
  ).toEqual([
    '3-2 The player’s volume cannot be set from here.',
    '3-2 There is no mix called “Sunday Brunch”, so the room goes on without it, usually with Daily Playlists. Choose another mix, or ask support to add this one.',
    '1-3 The player is offline, and may have lost its power or internet. It catches up when it is back.',
    '1-3 The mixes could not be checked.',
  ]);
  expect(rollOutText(plan, 60)).toMatch('about 8 minutes');
});

describe("a player's line", () => {
  const held = {
    kind: 'mix',
    name: 'Brunch',
    until: '2027-01-15T20:00Z',
    plan: { kind: 'schedule' },
    then: null,
    isByHand: false,
    confirmed: 'Jazz',
    confirmedAtS: START_S,
  };
  const status = { timeZone: 'America/Chicago', settings: [held], next: null };

  it("names a zone that is not the viewer's", () =>
    expect(
      ['America/Chicago', 'UTC'].map((viewer) => statusLine(status, START_S * 1000, viewer)),
    ).toEqual(['Brunch until 2:00 PM, then Daily', 'Brunch until 2:00 PM CST, then Daily']));

  it('sees a change by hand only in a report that is newer than the confirmation', () =>
    expect(
      [0, 1].map((later) => isTakenOver(status, aPlayer({ reportedAtS: START_S + later }))),
    ).toEqual([false, true]));
});

it('indents a piece by the earlier ones of its day that it overlaps', () => {
  const pieces = [
    [1, 0],
    [1, 120],
    [2, 60],
    [1, 60],
    [1, 90],
    [1, 100],
  ].map(([day, from]) => ({ day, from, minutes: 60 }));
  expect(pieces.map((one) => indentOf(one, pieces))).toEqual([0, 0, 0, 0, 2, 3]);
});

it('fills its templates with the account’s own mixes', () => {
  const soundsWith = (mixes) =>
    Object.values(templatesFor(mixes))
      .flat()
      .map((block) => `${block.name}: ${soundText(block)}`);
  expect(soundsWith(['Jazz', 'Party Mix', 'Morning'])).toEqual([
    'Brunch: Morning',
    'Happy hour: Party Mix',
    'Quieter mornings: Volume 35%',
    'Overnight: Muted',
    'Brunch: Morning',
  ]);
  expect([['Jazz'], []].map((mixes) => soundsWith(mixes)[0])).toEqual([
    'Brunch: Jazz',
    'Brunch: Daily Playlists',
  ]);
});

describe('a block that is tied to opening or closing', () => {
  const tied = (start, end, day = 1) => piecesOf([{ days: [day], start, end, volume: 40 }])[0];
  const HOURS = {
    week: [
      { days: [1], start: '07:00', end: '22:00' },
      { days: [2], start: '12:00', end: '02:00' },
    ],
    dates: [],
  };

  it('lies as if open from 9:00 AM to 9:00 PM until a store is chosen', () =>
    expect([tied('open-30', '11:00'), tied('close-60', 'close')].map(spanText)).toEqual([
      '8:30 AM to 11:00 AM',
      '8:00 PM to 9:00 PM',
    ]));

  it.each([
    [1, HOURS, '6:30 AM to 11:00 AM', undefined],
    [2, HOURS, '11:30 AM to 1:30 PM', 'short'],
    [3, HOURS, '8:30 AM to 11:00 AM', 'closed'],
    [1, { week: [], dates: [] }, '8:30 AM to 11:00 AM', 'no-hours'],
  ])('keeps a place on day %i of a store, whether or not it runs', (day, hours, text, idle) => {
    const placed = placedIn(tied('open-30', '11:00', day), hours);
    expect([spanText(placed), placed.idle]).toEqual([text, idle]);
  });

  it.each([
    [moved(tied('open-30', '11:00'), 1, 15), 'open-15', '11:15'],
    [moved(tied('open-15', 'close'), 0, 15), 'open', 'close+15'],
    [moved(tied('open', 'close+700'), 0, 60), 'open+20', 'close+720'],
    [moved(tied('00:15', 'open'), 0, -60), '00:00', 'open-15'],
    [stretched(tied('open-30', '11:00'), 'start', -30), 'open-60', '11:00'],
    [stretched(tied('open-30', '11:00'), 'start', 999), 'open+105', '11:00'],
    [stretched(tied('20:00', 'close'), 'end', -999), '20:00', 'close-45'],
    [stretched(tied('close', '23:45'), 'end', 30), 'close', '00:15'],
  ])('stays tied when it is moved or stretched: %#', (changed, start, end) =>
    expect(blocksOf([changed])).toEqual([{ days: [changed.day], start, end, volume: 40 }]),
  );

  it('is drawn over the times when the store is closed', () =>
    expect([1, 3].map((day) => closedOn(HOURS, day)).concat([closedOn(undefined, 1)])).toEqual([
      [
        [0, 420],
        [1320, 1440],
      ],
      [[120, 1440]],
      [],
    ]));
});
