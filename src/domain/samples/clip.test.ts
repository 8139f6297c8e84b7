import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { clipMove, isClipType } from './clip';

it('takes types 1 and 2 for clips', () => {
  expect([null, 0, 1, 2, 3].filter(isClipType)).toEqual([1, 2]);
});

it.each([
  [0.9, null],
  [1, 'jump'],
  [29.9, 'jump'],
  [30, null],
  [39.9, null],
  [40, 'next'],
])('at %s s, the move is %s', (positionS, move) => {
  expect(clipMove({ positionS, durationS: 180, seekableToS: 180 }, false)).toBe(move);
});

it('ends every track after one jump at most, whatever its length and its host', () => {
  const host = fc.constantFrom('seeks', 'cannot seek', 'claims to seek and restarts');
  const tick = fc.integer({ min: 100, max: 2000 }).map((ms) => ms / 1000);
  holdsForAll(
    fc.property(fc.integer({ min: 1, max: 90 }), host, tick, (durationS, kind, tickS) => {
      const seekableToS = kind === 'cannot seek' ? 0 : durationS;
      let [positionS, heardS, jumps] = [0, 0, 0];
      while (positionS < durationS && heardS < 100) {
        const move = clipMove({ positionS, durationS, seekableToS }, jumps > 0);
        if (move === 'next') break;
        if (move === 'jump') [positionS, jumps] = [kind === 'seeks' ? 30 : 0, jumps + 1];
        positionS += tickS;
        heardS += tickS;
      }
      expect(jumps).toBe(seekableToS > 30 ? 1 : 0);
      expect(positionS).toBeGreaterThanOrEqual(Math.min(40, durationS));
      expect(heardS).toBeLessThanOrEqual((jumps && kind === 'seeks' ? 11 : 41) + 2 * tickS);
    }),
  );
});
