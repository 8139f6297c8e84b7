import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { asPlayerRef } from '../players/saved-player';
import { asCommand, effectOf } from './command';
import { DAILY } from './mix';
import {
  asPendingCommand,
  expectationOf,
  isConfirmedBy,
  isOvertakenOn,
  pendingKey,
} from './pending-command';

const player = { typeId: 1, foreignId: '7' };
const command = { kind: 'volume', percent: 60 };
const pending = { player, command, oldVolume: 40, issuedAtMs: 5, inBulk: false };

it('reads back a whole pending command', () => {
  const mute = { ...pending, command: { kind: 'mute', muted: false }, inBulk: true };
  expect([pending, mute].map(asPendingCommand)).toEqual([pending, mute]);
  expect(pendingKey('mute', player)).toBe('mute.1-7');
});

it.each([
  { player: { typeId: '1', foreignId: '7' } },
  { player: { typeId: 1, foreignId: 7 } },
  { issuedAtMs: '5' },
  { command: null },
  { command: { kind: 'volume', muted: true } },
  { command: { kind: 'mute', percent: 5 } },
  { command: { kind: 'mix', muted: true } },
])('drops a pending command with %j', (damage) => {
  expect(asPendingCommand({ ...pending, ...damage })).toBeNull();
});

it('takes no other JSON for a player or a command', () => {
  holdsForAll(
    fc.property(fc.jsonValue(), (value) => {
      expect([asPlayerRef(value), asPendingCommand(value)]).toEqual([null, null]);
    }),
  );
  expect(asPlayerRef({ ...player, title: 'Patio' })).toEqual(player);
});

describe('telling a command’s effect', () => {
  const volume = (percent) => ({ kind: 'volume', percent });
  const confirms = (command, before, after) =>
    isConfirmedBy(
      aPlayer(after),
      expectationOf(command, aPlayer(before), START_S * 1000 + 5500),
      {},
    );

  it('takes a new value, and an unchanged one only from a later check-in', () => {
    const unmute = { kind: 'mute', muted: false };
    expect([
      confirms(volume(60), {}, { volume: 60 }),
      confirms(volume(60), {}, { volume: 80 }),
      confirms(volume(41), {}, { lastCheckin: START_S + 9 }),
      confirms(volume(40), {}, { lastCheckin: START_S + 5 }),
      confirms(volume(40), {}, { lastCheckin: START_S + 6 }),
      confirms(unmute, {}, {}),
      confirms(unmute, { muted: true }, {}),
    ]).toEqual([true, false, false, false, true, false, true]);
  });

  it('sees somebody else’s volume, and takes none of ours for one', () => {
    const isOvertaken = (now, more) =>
      isOvertakenOn(aPlayer({ volume: now }), { command: volume(60), oldVolume: 40, ...more }, {});
    expect([
      isOvertaken(80),
      isOvertaken(60),
      isOvertaken(40),
      isOvertaken(0),
      isOvertaken(80, { passing: [80] }),
      isOvertaken(80, { command: { kind: 'mute' } }),
    ]).toEqual([true, ...Array(5).fill(false)]);
  });

  it('keeps what it needs for that through storage', () => {
    const stored = {
      player: { typeId: 1, foreignId: '1' },
      command: volume(60),
      oldVolume: 40,
      issuedAtMs: 1,
      inBulk: false,
    };
    const whole = { ...stored, checkinAfterS: 5, passing: [50] };
    expect([whole, { ...stored, checkinAfterS: 'x', passing: 5 }].map(asPendingCommand)).toEqual([
      whole,
      stored,
    ]);
  });

  it('knows what the player will then report', () => {
    const mixes = [DAILY, { mixId: '3', name: 'Jazz' }].map((playback) => ({
      kind: 'mix',
      playback,
    }));
    expect([volume(60), { kind: 'mute', muted: true }, ...mixes].map(effectOf)).toEqual([
      { volume: 60 },
      { muted: true },
      { mixId: null, mixName: 'Daily Playlists' },
      { mixId: '3', mixName: 'Jazz' },
    ]);
    expect([mixes[1], { kind: 'other', playback: DAILY }].map(asCommand)).toEqual([null, null]);
  });
});
