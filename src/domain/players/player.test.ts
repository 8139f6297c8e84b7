import { describe, expect, it } from 'vitest';
import { aPlayer, aTrack, START_S } from '../../testing/builders';
import {
  elapsedS,
  isOnline,
  isPending,
  isSamePlayer,
  pickerOrder,
  playerKey,
  playerState,
  splitTitle,
} from './player';

it('is online up to and including 900 s after check-in', () => {
  expect(isOnline(aPlayer({ lastCheckin: START_S - 900 }))).toBe(true);
  expect(isOnline(aPlayer({ lastCheckin: START_S - 901 }))).toBe(false);
  expect(isOnline(aPlayer({ lastCheckin: null }))).toBe(false);
});

it.each([
  [1, 4, true],
  [1, 16, true],
  [1, 12, false],
  [1, null, false],
  [2, 4, false],
])('type %s with sign-up status %s is pending: %s', (typeId, demoSignupStatusId, pending) => {
  expect(isPending(aPlayer({ typeId, demoSignupStatusId }))).toBe(pending);
});

it('has one state, the most specific', () => {
  expect(playerState(aPlayer())).toBe('online');
  expect(playerState(aPlayer({ lastCheckin: 0 }))).toBe('offline');
  expect(playerState(aPlayer({ lastCheckin: 0, demoSignupStatusId: 4 }))).toBe('pending');
  expect(playerState(aPlayer({ shutDown: true, demoSignupStatusId: 4 }))).toBe('shut-down');
});

it('tells apart players whose ids collide across types', () => {
  expect(playerKey({ typeId: 1, foreignId: '11' })).not.toBe(
    playerKey({ typeId: 3, foreignId: '11' }),
  );
});

it('offers online players only: the first, then the others in natural order', () => {
  const players = ['Zoo', 'Store 10', 'store 2', 'Store 1'].map((title) => aPlayer({ title }));
  const ordered = pickerOrder([...players, aPlayer({ lastCheckin: 0 })]);
  expect(ordered.map(({ title }) => title)).toEqual(['Zoo', 'Store 1', 'store 2', 'Store 10']);
  expect(pickerOrder([])).toEqual([]);
});

describe('progress', () => {
  it.each([-3, 0, 3])('is the same when the computer is %s hours off', (hours) => {
    const receivedAtMs = (START_S + hours * 3600) * 1000;
    expect(elapsedS(aPlayer({ receivedAtMs }), receivedAtMs + 5000)).toBe(55);
  });

  it('stays within the track', () => {
    expect(elapsedS(aPlayer(), (START_S + 9999) * 1000)).toBe(200);
    expect(elapsedS(aPlayer(), (START_S - 9999) * 1000)).toBe(0);
  });

  it.each([null, aTrack({ startedAtS: null }), aTrack({ durationS: null })])(
    'is unknown without a start and a length',
    (track) => expect(elapsedS(aPlayer({ track }), 0)).toBeNull(),
  );
});

it.each([
  ['Harbour - Dining Room', 'Dining Room', ['Harbour', ' - Dining Room']],
  ['Harbour - East - Patio', '', ['Harbour - East', ' - Patio']],
  ['Harbour, Bar - Top', 'Bar - Top', ['Harbour', ', Bar - Top']],
  ['Patio', 'Patio', ['', 'Patio']],
])('finds the room in %s', (title, zoneName, parts) =>
  expect(splitTitle(title, zoneName)).toEqual(parts),
);

it('tells players apart by type and id together', () => {
  expect(
    [{}, { typeId: 3 }, { foreignId: '2' }]
      .map((more) => isSamePlayer(aPlayer(more), aPlayer()))
      .concat(isSamePlayer(null, aPlayer())),
  ).toEqual([true, false, false, false]);
});
