import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { planChange } from '../board/bulk-plan';
import { asVolumeRange, rangeFrom } from './stored-range';

const circumstances = (more = {}) => ({
  user: aUser(),
  tables: {},
  mixesByZone: new Map(),
  expectedOf: (player) => player,
  ...more,
});

it('reads a range only if it is one', () => {
  expect(['0-100', '50-50', '60-50', '0-101', 'x40-80', '40-80x', ''].map(rangeFrom)).toEqual([
    { min: 0, max: 100 },
    { min: 50, max: 50 },
    ...Array(5).fill(null),
  ]);
  expect(
    [
      { min: -1, max: 5 },
      { min: 1.5, max: 5 },
      { min: 1, max: '5' },
    ].map(asVolumeRange),
  ).toEqual([null, null, null]);
});

it.each([
  [{ volume: 20 }, [41, 79], 44],
  [{ volume: 95 }, [41, 79], 76],
  [{ volume: 61 }, [40, 60], 60],
  [{ volume: 90 }, [0, 2], 'no-such-step'],
  [{ volume: 60 }, [40, 60], 'already-set'],
  [{ muted: true }, [50, 60], 'no-volume'],
  [{ typeId: 3 }, [50, 60], 'wrong-type'],
])('brings %j into %j by the smallest move', (report, [min, max], result) => {
  const entry = planChange({ kind: 'range', min, max }, aPlayer(report), circumstances());
  expect(entry.reason ?? entry.command).toEqual(
    typeof result === 'number' ? { kind: 'volume', percent: result } : result,
  );
});

it('takes a volume for set only if nothing pending will change it', () => {
  const entry = planChange(
    { kind: 'volume', percent: 40 },
    aPlayer(),
    circumstances({ expectedOf: () => aPlayer({ volume: 80 }) }),
  );
  expect(entry.command).toEqual({ kind: 'volume', percent: 40 });
});
