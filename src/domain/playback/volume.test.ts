import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { DEFAULT_STEPS, nearestStep, percentAt, percentNextTo, stepsFor } from './volume';

const tables = fc
  .uniqueArray(fc.integer({ min: 0, max: 100 }), { minLength: 2, maxLength: 40 })
  .map((steps) => steps.sort((a, b) => a - b));

it('has 26 default steps, 4 apart', () => {
  expect(DEFAULT_STEPS).toHaveLength(26);
  expect([DEFAULT_STEPS[0], DEFAULT_STEPS[1], DEFAULT_STEPS[25]]).toEqual([0, 4, 100]);
});

it("uses the model's table, or the default without one", () => {
  expect(stepsFor('D425', { D425: [0, 50, 100] })).toEqual([0, 50, 100]);
  expect(stepsFor('constructor', {})).toBe(DEFAULT_STEPS);
});

it('shows 87 at the step for 88, and a tie at the quieter step', () => {
  expect(nearestStep(DEFAULT_STEPS, 87)).toBe(22);
  expect(nearestStep(DEFAULT_STEPS, 86)).toBe(21);
});

it('picks a slider position that no other position beats', () => {
  holdsForAll(
    fc.property(tables, fc.integer({ min: -20, max: 120 }), (steps, percent) => {
      const step = nearestStep(steps, percent);
      expect(step).toBeGreaterThanOrEqual(1);
      const distances = steps.slice(1).map((value) => Math.abs(value - percent));
      expect(Math.abs(steps[step] - percent)).toBe(Math.min(...distances));
    }),
  );
});

it('sends a table value for any position, and finds that position again', () => {
  holdsForAll(
    fc.property(tables, fc.integer({ min: -5, max: 50 }), (steps, step) => {
      const onSlider = Math.min(Math.max(step, 1), steps.length - 1);
      expect(percentAt(steps, step)).toBe(steps[onSlider]);
      expect(nearestStep(steps, percentAt(steps, step))).toBe(onSlider);
    }),
  );
});

it.each([
  [87, -1, 85],
  [87, 1, 90],
  [85, -1, 10],
  [0, -1, null],
  [4, -1, null],
  [10, -1, null],
  [0, 1, 10],
  [100, 1, null],
])('goes from %i%% by %i to %s', (percent, by, next) =>
  expect(percentNextTo([0, 10, 85, 90, 100], percent, by)).toBe(next),
);
