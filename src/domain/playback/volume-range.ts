import { LOWEST_STEP, percentAt, type VolumeSteps } from './volume';
import type { Settings } from '../players/player';

/** Percentages, both of them included. */
export interface VolumeRange {
  min: number;
  max: number;
}

export const USUAL_RANGE: VolumeRange = { min: 40, max: 80 };

export function asVolumeRange(stored: unknown): VolumeRange | null {
  const { min, max } = Object(stored);
  const isRange = [min, max].every(Number.isInteger) && min >= 0 && min <= max && max <= 100;
  return isRange ? { min, max } : null;
}

/** From `40-80`, as an address has it. */
export function rangeFrom(text: string): VolumeRange | null {
  const [, min, max] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  return asVolumeRange({ min: Number(min), max: Number(max) });
}

export const rangeParam = ({ min, max }: VolumeRange): string => `${min}-${max}`;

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
