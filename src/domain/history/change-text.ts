import type { LoggedChange } from '../../contract/autopilot/changes';
import { NO_LIST } from '../playback/mix';
import { valueText } from '../schedules/wording';

/** What a line of the log has changed. */
export function changeText({
  kind,
  value,
  isIntoRange,
}: Pick<LoggedChange, 'kind' | 'value' | 'isIntoRange'>): string {
  if (kind === 'time-zone') return `Time zone: ${value}`;
  if (kind === 'hours') return `Store hours: ${value}`;
  if (kind === 'skip') return value ? `Skipped “${value}”` : 'Skipped a track';
  if (isIntoRange) return `Volume brought back into its range, to ${value}%`;
  return value === NO_LIST ? 'No playlist' : valueText(value);
}
