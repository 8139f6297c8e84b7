import {
  inherited,
  type HoursSettings,
  type StoreHours,
} from '../../src/domain/schedules/store-hours';
import type { Tables } from './tables';

/** Each store has its own copy of the default, which so outlasts the user who set it. */
export type HoursLevel = Tables['hours_uses']['level'];

/** What holds for a store. Stores with the same settings share one. */
export interface StoreTime {
  timeZone?: string;
  hours?: StoreHours;
  /** Its own settings, its groups' from the smallest, and its default. */
  levels: { level: HoursLevel; group?: string; settings: HoursSettings }[];
}

const ORDER: HoursLevel[] = ['store', 'group', 'everyone'];

/** Settings that apply to a store. `size` and `seq` are those of their group. */
export interface Use {
  place: string;
  level: HoursLevel;
  hours_id: string;
  group?: string;
  size?: number;
  seq?: number;
}

export const byPrecedence = (a: Use, b: Use): number =>
  ORDER.indexOf(a.level) - ORDER.indexOf(b.level) ||
  (a.size ?? 0) - (b.size ?? 0) ||
  (a.seq ?? 0) - (b.seq ?? 0) ||
  // Groups from before database 0005 all have the `seq` 0.
  ((a.group ?? '') < (b.group ?? '') ? -1 : 1);

/** `sharedHours` has those that have been made already, by their text. */
export function storeTimeOf(
  { ownZone, used }: { ownZone?: string; used: Use[] },
  bodies: ReadonlyMap<string, HoursSettings>,
  sharedHours: Map<string, StoreHours>,
): StoreTime {
  const levels: StoreTime['levels'] = used.map(({ level, group, hours_id }) => ({
    level,
    group,
    settings: bodies.get(hours_id) ?? {},
  }));
  if (ownZone) {
    const own = levels[0]?.level === 'store' ? levels.shift()?.settings : {};
    levels.unshift({ level: 'store', settings: { ...own, timeZone: ownZone } });
  }
  const { timeZone, ...found } = inherited(levels.map(({ settings }) => settings));
  const text = JSON.stringify(found);
  if (found.week.length + found.dates.length && !sharedHours.has(text))
    sharedHours.set(text, found);
  return { timeZone, hours: sharedHours.get(text), levels };
}
