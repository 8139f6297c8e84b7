import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { settingsOf } from '../players/player';
import { statusBy, statusWithoutList } from './bulk-review';

const TEN_MINUTES_MS = 600_000;
const ITEM = {
  before: settingsOf(aPlayer()),
  command: { kind: 'volume', percent: 60 },
  status: 'accepted',
  sentAtMs: 1000,
};
const [OLD, NEW] = [aPlayer(), aPlayer({ volume: 60 })];
const LOST = { status: 'unknown', cause: 'No answer' };
const REPLAY = { before: { mixId: '3' }, command: { kind: 'mix', playback: { mixId: '3' } } };

it.each([
  ['confirmed', NEW, {}, 0],
  ['accepted', OLD, {}, TEN_MINUTES_MS - 1],
  ['timed-out', OLD, {}, TEN_MINUTES_MS],
  ['timed-out', undefined, {}, 3 * TEN_MINUTES_MS - 1],
  ['unverifiable', OLD, {}, 3 * TEN_MINUTES_MS],
  ['unverifiable', aPlayer({ mixId: '3' }), REPLAY, 0],
  ['accepted', OLD, REPLAY, 0],
  ['unknown', aPlayer({ mixId: '3' }), { ...REPLAY, ...LOST }, 0],
  ['unchanged', NEW, { checkinAfterS: 0 }, 0],
  ['unknown', NEW, { ...LOST, checkinAfterS: 0 }, 0],
  ['accepted', OLD, { status: 'unknown' }, 0],
  ['unknown', OLD, LOST, 9999],
  ['failed', OLD, LOST, 10_000],
  ['failed', undefined, LOST, 0],
  ['confirmed', NEW, { status: 'failed' }, 3 * TEN_MINUTES_MS - 1],
  ['failed', NEW, { status: 'failed' }, 3 * TEN_MINUTES_MS],
  ['timed-out', OLD, { status: 'timed-out' }, 0],
  ['queued', NEW, { status: 'queued' }, 0, { isInterrupted: true }],
  ['accepted', NEW, { command: null }, 0],
  ['cancelled', NEW, { status: 'cancelled' }, 0],
  ['confirmed', NEW, { status: 'cancelled', sentAtMs: undefined }, 0, { isInterrupted: true }],
  ['cancelled', NEW, { status: 'cancelled' }, 0, { isInterrupted: true, isUndo: true }],
])('is %s by the list, case %#', (status, player, item, ageMs, run = {}) => {
  expect(
    statusBy(player, { ...ITEM, ...item }, { startedAtMs: 1000, ...run }, 1000 + ageMs, {}),
  ).toBe(status);
});

it('blames no player without a list', () => {
  expect(
    [
      [ITEM, -1],
      [ITEM, 0],
      [{ ...ITEM, status: 'failed' }, 0],
    ].map(([item, ms]) => statusWithoutList(item, 1000 + TEN_MINUTES_MS + ms)),
  ).toEqual(['accepted', 'unknown', 'failed']);
});
