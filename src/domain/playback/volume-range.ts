import { LOWEST_STEP, percentAt, type VolumeSteps } from './volume';
import type { Settings } from '../players/player';

/** Percentages, both of them included. */
export interface VolumeRange {
  min: number;
  max: number;
}

export const rangeLabel = ({ min, max }: VolumeRange): string => `${min}–${max}%`;

export const isInRange = (percent: number, { min, max }: VolumeRange): boolean =>
  Math.round(percent) >= min && Math.round(percent) <= max;

/** Null for a player that is muted or at zero: somebody meant it to be quiet. */
export const heardVolume = ({ muted, volume }: Settings): number | null =>
  muted ? null : volume || null;

/** The smallest move that ends inside the range. Null where the player has no step there. */
export function stepInto(range: VolumeRange, from: number, steps: VolumeSteps): number | null {
  const inside = steps.slice(LOWEST_STEP).filter((step) => isInRange(step, range));
  return inside.at(from < range.min ? 0 : -1) ?? null;
}

/** The volume itself, or the nearest step inside. A range between two steps gets the quieter. */
export function volumeWithin(
  range: VolumeRange | null | undefined,
  percent: number,
  steps: VolumeSteps,
): number {
  if (!range || isInRange(percent, range)) return percent;
  const stepBelow = steps.filter((step) => step <= range.max).length - 1;
  return stepInto(range, percent, steps) ?? percentAt(steps, stepBelow);
}
