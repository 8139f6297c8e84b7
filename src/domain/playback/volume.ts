import type { VolumeTables } from '../shared/config';

/** Ascending percentages, one for each position of the slider. */
export type VolumeSteps = readonly number[];

export const DEFAULT_VOLUME = 87;
export const DEFAULT_STEPS: VolumeSteps = Array.from({ length: 26 }, (_, step) => step * 4);
/** Step 0 is silence, which is what mute is for. */
export const LOWEST_STEP = 1;

export const stepsFor = (model: string, tables: VolumeTables): VolumeSteps =>
  (Object.hasOwn(tables, model) && tables[model]) || DEFAULT_STEPS;

export function nearestStep(steps: VolumeSteps, percent: number): number {
  const distances = steps.slice(LOWEST_STEP).map((value) => Math.abs(value - percent));
  return LOWEST_STEP + distances.indexOf(Math.min(...distances));
}

export const percentAt = (steps: VolumeSteps, step: number): number =>
  steps[Math.min(Math.max(step, LOWEST_STEP), steps.length - 1)] ?? DEFAULT_VOLUME;

/** The step above or below a volume, which need not be on a step itself. Null at either end. */
export function percentNextTo(steps: VolumeSteps, percent: number, by: 1 | -1): number | null {
  const beyond = steps.slice(LOWEST_STEP).filter((value) => Math.sign(value - percent) === by);
  return beyond.at(by > 0 ? 0 : -1) ?? null;
}

export const VOLUME_PROBLEM = 'There was a problem setting the Volume';
