import type { VolumeRange } from '../../src/domain/playback/volume-range';

/** The volumes that both allow. `none` where they share none, and null where neither has a range. */
export function sharedRange(
  a: VolumeRange | null | undefined,
  b: VolumeRange | null | undefined,
): VolumeRange | 'none' | null {
  if (!a && !b) return null;
  const [min, max] = [Math.max(a?.min ?? 0, b?.min ?? 0), Math.min(a?.max ?? 100, b?.max ?? 100)];
  return min > max ? 'none' : { min, max };
}
