import type { HoursChange } from '../../src/contract/autopilot/hours';
import { dateKey, type HoursSettings } from '../../src/domain/schedules/store-hours';

export type HoursEdit = Omit<HoursChange, 'players' | 'group' | 'everyone'>;

/** A part that the edit leaves out stays as it is. */
export function withEdit(settings: HoursSettings, edit: HoursEdit): HoursSettings {
  const { timeZone = settings.timeZone, week = settings.week, dates = settings.dates ?? [] } = edit;
  const { addDates = [], removeDates = [] } = edit;
  const gone = new Set([...addDates, ...removeDates].map(dateKey));
  return {
    timeZone: timeZone ?? undefined,
    week,
    dates: [...dates.filter((one) => !gone.has(dateKey(one))), ...addDates],
  };
}
