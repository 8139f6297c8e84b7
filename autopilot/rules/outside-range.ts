import { nearestStep, type VolumeSteps } from '../../src/domain/playback/volume';
import { volumeWithin, isInRange, type VolumeRange } from '../../src/domain/playback/volume-range';
import type { Value } from '../../src/domain/schedules/plan';
import type { HeldRange } from '../../src/domain/schedules/planner';
import type { SettingState } from './setting-state';
import { checkinMsOf, type Reading } from './situation';

/** The block, event or schedule behind the end of the range that a volume lies beyond. */
export const runBehind = ({ min, minBy, maxBy }: HeldRange, volume: number) =>
  volume < min ? minBy : maxBy;

/** How far up a player's steps a volume lies, in hundredths of a step. They need not be even. */
function placeAmong(steps: VolumeSteps, percent: number): number {
  const below = steps.filter((step) => step <= percent).length - 1;
  const [from = 0, to = Infinity] = [steps[below], steps[below + 1]];
  return Math.round(100 * (below + (percent - from) / (to - from)));
}

/** By more than a step. Zero is how some players show a mute, and no range ends a mute. */
export function isOutside(
  range: VolumeRange,
  volume: Value | undefined,
  steps: VolumeSteps,
): volume is number {
  if (typeof volume !== 'number' || !volume || isInRange(volume, range)) return false;
  const isOnBestStep =
    nearestStep(steps, volume) === nearestStep(steps, volumeWithin(range, volume, steps));
  const end = volume < range.min ? range.min : range.max;
  return !isOnBestStep && Math.abs(placeAmong(steps, volume) - placeAmong(steps, end)) > 100;
}

/**
 * Whether a volume that a report is the first to show was set against a range, and not before it.
 * In doubt it was, since a room that stays quiet does less harm than one that leaps to full volume.
 */
export function isAttempt({ seen, lastRange }: SettingState, { value, range, report }: Reading) {
  if (seen === undefined || !range || !isOutside(range, value, report.steps)) return false;
  return (
    checkinMsOf(report.player) > runBehind(range, value).fromMs ||
    (!!lastRange && isOutside(lastRange, value, report.steps))
  );
}
