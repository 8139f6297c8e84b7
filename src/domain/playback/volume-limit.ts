import type { VolumeSteps } from './volume';
import { volumeWithin, type VolumeRange } from './volume-range';

/** A range that a player's controls stop at. */
export interface VolumeLimit extends VolumeRange {
  /** Says whose it is, as "“Head office” allows up to 70%". */
  reason: string;
  /** Said in its place at the lower end. */
  reasonAtLowest?: string;
}

/** By `playerKey`, for those that have one. */
export type LimitsByPlayer = ReadonlyMap<string, VolumeLimit>;

/**
 * What a control sets when it is asked for `wanted`: that, or else the nearest step that is allowed.
 * A player that stands at `from`, on the way there, stays, so that no push outwards moves it back.
 */
export function heldTo(
  range: VolumeRange,
  steps: VolumeSteps,
  wanted: number,
  from?: number | null,
): number {
  const held = volumeWithin(range, wanted, steps);
  return held !== wanted && from && (from - held) * (from - wanted) <= 0 ? from : held;
}
