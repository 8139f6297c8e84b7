import { expect, it } from 'vitest';
import { tenureChanges } from './tenure';

const POLL_MS = 100_000;
const HELD = { player: 'a', sinceMs: 1, notedAtMs: 2, missedAtMs: null };
const NOW_MS = 1_000_000;

const after = (held, players, more = {}) =>
  tenureChanges(held, {
    players: new Set(players),
    isWhole: true,
    apiNowMs: 77,
    nowMs: NOW_MS,
    pollMs: POLL_MS,
    lastRecordedMs: () => 0,
    ...more,
  });
const missed = (agoMs) => [{ ...HELD, missedAtMs: NOW_MS - agoMs }];
const ANEW = { player: 'a', sinceMs: 77, notedAtMs: NOW_MS, missedAtMs: null };

it('starts when a player enters the list, or at its first list if it has no past', () => {
  expect([
    after([], 'a'),
    after([], 'a', { lastRecordedMs: () => undefined }),
    after([HELD], 'a'),
  ]).toEqual([[ANEW], [{ ...ANEW, sinceMs: 0 }], []]);
});

it('is out of sight from the first whole list that lacks the player', () => {
  const other = { ...HELD, player: 'b' };
  expect([
    after([HELD, other], 'b'),
    after([HELD, other], 'b', { isWhole: false }),
    after([...missed(5), other], 'b'),
  ]).toEqual([missed(0), [], []]);
});

it('goes on after two lists without the player, and starts again after three', () => {
  expect([after(missed(250_000), 'a'), after(missed(250_001), 'a')]).toEqual([[HELD], [ANEW]]);
});

it('believes an empty list only while another link sees the player', () => {
  const seen = (agoMs) => ({ lastRecordedMs: () => NOW_MS - agoMs });
  expect([
    after([HELD], '', seen(210_000)),
    after([HELD], '', seen(210_001)),
    after(missed(250_000), '', seen(300_000)),
    after(missed(250_001), '', seen(300_000)),
    after(missed(100_000), '', seen(0)),
  ]).toEqual([missed(0), [], [HELD], [], []]);
});
