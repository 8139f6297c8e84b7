import { isInRange } from '../../src/domain/playback/volume-range';
import type { Wanted } from '../../src/domain/schedules/planner';
import { isOutside, runBehind } from './outside-range';
import { baselineAfterHand } from './retarget';
import { RANGE_HOLD, type SettingState } from './setting-state';
import { valueShown, type Situation } from './situation';

/**
 * A range that will end, and keeps a room from its baseline, asks for the nearest volume inside as a
 * block would. So its end has a way back. `state` has taken in the report.
 */
export function wantedByRange(state: SettingState, situation: Situation): Wanted | null {
  const { range, report } = situation;
  const { seen, isOwed, target } = state;
  const baseline = baselineAfterHand(state);
  if (!range || !baseline || isInRange(baseline, range)) return null;
  const { planId, name, fromMs, toMs: untilMs } = runBehind(range, baseline);
  if (!Number.isFinite(untilMs)) return null;

  const value = baseline < range.min ? range.min : range.max;
  const cause = `${RANGE_HOLD} ${planId} ${value}`;
  const isKeptAway = isOwed && !(target?.isByHand && baseline === seen);
  // It moves only a room that would get a return or a way back otherwise.
  const mustMove =
    report &&
    valueShown(state, situation) === seen &&
    [seen, baseline].every((volume) => isOutside(range, volume, report.steps));
  return cause === state.cause || isKeptAway || mustMove
    ? { cause, planId, name, value, fromMs, untilMs }
    : null;
}
