// A range as the store and an address keep it. No first screen needs these.
import type { VolumeRange } from './volume-range';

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
