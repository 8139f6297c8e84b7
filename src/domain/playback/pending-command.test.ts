import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { asPlayerRef } from '../players/saved-player';
import { asPendingCommand, pendingKey } from './pending-command';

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
