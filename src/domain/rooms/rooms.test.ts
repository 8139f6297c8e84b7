import { expect, it } from 'vitest';
import { aPlayer, aTrack, START_S } from '../../testing/builders';
import { paceAfterCommand } from '../players/pace';
import { roomCardsPath, roomPath, roomsPath } from '../players/room-paths';
import {
  latestOf,
  locationIdOf,
  locationNameOf,
  nextTrackAtMs,
  roomPaceMs,
  roomsAt,
} from './rooms';

const room = (foreignId, more = {}) => aPlayer({ foreignId, ...more });

it('names a location, even one without a name', () => {
  expect(
    [{}, { locationName: '' }, { locationId: null }].map((more) =>
      [locationIdOf, locationNameOf].map((of) => of(room('1', more))),
    ),
  ).toEqual([
    ['10', 'Harbour Street'],
    ['10', 'Unnamed store'],
    ['none', 'Players in no store'],
  ]);
});

it('lists a location’s rooms by name, and tells those of one zone apart', () => {
  const players = [
    room('1'),
    room('2'),
    room('3', { typeId: 2 }),
    room('4', { zoneName: '', title: 'Harbour -  Bar' }),
    room('5', { locationId: '11' }),
  ];
  expect(roomsAt('10', players).map(({ name }) => name)).toEqual([
    'Bar',
    'Dining room (Computer)',
    'Dining room (Music box 1)',
    'Dining room (Music box 2)',
  ]);
});

it('reads the list or each room, whichever costs less', () => {
  expect(
    [
      [2, 50],
      [2, 51],
      [1, 1],
      [8, 2000],
    ].map((counts) => roomPaceMs(...counts)),
  ).toEqual([null, 20_000, 20_000, 40_000]);
  expect([room('1'), room('1', { track: null })].map(nextTrackAtMs)).toEqual([
    START_S * 1000 + 151_000,
    Infinity,
  ]);
  expect([0, 30_000].map(paceAfterCommand)).toEqual([2000, 10_000]);
});

it('lets no slow list take a room back a track, or lose its last five', () => {
  const shown = room('1', { lastFive: [aTrack()] });
  const after = (laterMs, track, more = {}, from = shown) => {
    const latest = latestOf(
      from,
      room('1', { receivedAtMs: shown.receivedAtMs + laterMs, volume: 8, track, ...more }),
    );
    return [latest.track?.title, latest.volume, latest.lastFive.length];
  };
  const [older, same] = [aTrack({ title: 'Older', startedAtS: 5 }), aTrack({ title: 'Same' })];
  expect([
    after(9999, older),
    after(10_000, older),
    after(0, same, { lastFive: [older, older] }),
    after(0, null),
    after(0, older, {}, room('1', { track: null })),
  ]).toEqual([
    ['Paper Lanterns', 8, 1],
    ['Older', 8, 1],
    ['Same', 8, 2],
    [undefined, 8, 1],
    ['Older', 8, 0],
  ]);
});

it('has an address for a location, a room and their cards', () => {
  expect([roomsPath('a&b'), roomPath(room('1')), roomCardsPath({ room: '1-1' })]).toEqual([
    '/rooms?location=a%26b',
    '/rooms?room=1-1',
    '/rooms/cards?room=1-1',
  ]);
});
