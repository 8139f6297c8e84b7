import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aMix, aPlayer } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { DAILY, isOnDaily, mixLabel } from './mix';
import { durationsOf, lengthLabel, offersShuffle, playbackOf } from './mix-choices';

it('offers once, each whole hour, and a loop', () => {
  expect(durationsOf(aMix())).toEqual([
    { label: 'Play through once', durationS: 9000, loop: false },
    { label: '1 hour', durationS: 3600, loop: false },
    { label: '2 hours', durationS: 7200, loop: false },
    { label: 'Loop Forever', durationS: 0, loop: true },
  ]);
});

it('offers hours only where the mix has them, and a loop only where allowed', () => {
  expect(durationsOf(aMix({ durationS: 3599, canLoop: false }))).toHaveLength(1);
  expect(durationsOf(aMix({ durationS: 3600, canLoop: false }))).toHaveLength(2);
  holdsForAll(
    fc.property(fc.nat(200_000), fc.boolean(), (durationS, canLoop) => {
      const choices = durationsOf(aMix({ durationS, canLoop }));
      expect(choices).toHaveLength(1 + Math.floor(durationS / 3600) + Number(canLoop));
      expect(choices.every((choice) => choice.durationS <= durationS)).toBe(true);
      expect(choices.some((choice) => choice.loop)).toBe(canLoop);
    }),
  );
});

it.each([
  [true, true, false, true, true],
  [true, true, false, false, false],
  [false, true, false, true, false],
  [true, false, false, true, false],
  [false, false, true, false, true],
])(
  'mix may shuffle %s, player may %s, forced %s, ticked %s: shuffles %s',
  (userCanShuffle, canShuffle, alwaysShuffles, ticked, shuffle) => {
    const [mix, player] = [aMix({ userCanShuffle, alwaysShuffles }), aPlayer({ canShuffle })];
    expect(offersShuffle(mix, player)).toBe(userCanShuffle && canShuffle);
    expect(playbackOf(mix, player, durationsOf(mix)[1], ticked)).toEqual({
      mixId: '31',
      name: 'Friday Lift',
      durationS: 3600,
      loop: false,
      shuffle,
    });
  },
);

it('always shuffles the daily playlist', () => {
  expect(DAILY).toEqual({
    mixId: 'auto',
    name: 'Daily Playlists',
    durationS: 0,
    loop: false,
    shuffle: true,
  });
});

it.each([
  [{ mixName: '' }, true, 'Daily Playlists'],
  [{ mixName: 'Morning' }, true, 'Morning'],
  [{ mixName: 'NO_LIST' }, false, 'No playlist'],
  [{ mixId: '31', mixName: 'Friday Lift' }, false, 'Friday Lift'],
  [{ mixId: '31', mixName: '' }, false, 'Custom Mix'],
])('names what %o plays', (changes, daily, label) => {
  expect(isOnDaily(aPlayer(changes))).toBe(daily);
  expect(mixLabel(aPlayer(changes))).toBe(label);
});

it('survives a length that no mix can have', () => {
  expect(durationsOf(aMix({ durationS: 1e15, canLoop: false })).at(-1).label).toBe('1,000 hours');
});

it('gives a mix’s length in hours and minutes', () => {
  expect([0, 2700, 7200, 9000].map((durationS) => lengthLabel(aMix({ durationS })))).toEqual([
    '',
    '45 min',
    '2 h',
    '2 h 30 min',
  ]);
});
