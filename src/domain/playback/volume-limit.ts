import { LOWEST_STEP, nearestStep, percentAt, type VolumeSteps } from './volume';
import type { VolumeRange } from './volume-range';

/** A range that a player's controls stop at. */
export interface VolumeLimit extends VolumeRange {
  /** Says whose it is, as "“Head office” allows up to 70%". */
  reason: string;
}

/** By `playerKey`, for those that have one. */
export type LimitsByPlayer = ReadonlyMap<string, VolumeLimit>;

/**
 * What a control sets when it is asked for `wanted`: that, or else the nearest step that is allowed.
 * A player that stands at `from`, on the way there, stays, so that no push outwards moves it back.
 */
export function heldTo(
  { min, max }: VolumeRange,
  steps: VolumeSteps,
  wanted: number,
  from?: number | null,
): number {
  const isInside = (percent: number) => Math.round(percent) >= min && Math.round(percent) <= max;
  if (isInside(wanted)) return wanted;
  const held =
    steps
      .slice(LOWEST_STEP)
      .filter(isInside)
      .at(wanted < min ? 0 : -1) ??
    // The range lies between two steps.
    percentAt(steps, nearestStep(steps, (min + max) / 2));
  return from && (from - held) * (from - wanted) <= 0 ? from : held;
}
