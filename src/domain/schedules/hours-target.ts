import { groupBy } from '../shared/group-by';
import { inheritedBy, type ChainHours, type GroupHours, type StoreRow } from './hours-table';
import { openingsText } from './hours-wording';
import { specialDaysOf, type SpecialDay } from './special-days';
import { dateKey, type HoursSettings } from './store-hours';

/** Whose hours are being edited. */
export type HoursTarget =
  { level: 'everyone' } | { level: 'group'; id: string } | { level: 'store'; keys: string[] };

/** A target, as the chain has it now. */
export interface EditedHours {
  level: HoursTarget['level'];
  /** Absent too once it has been deleted. */
  group?: GroupHours;
  stores: StoreRow[];
  /** What is set at this level: once, or for each store. */
  own: HoursSettings[];
  /** What each of those would have without it. */
  above: HoursSettings[];
}

export function editedHours(target: HoursTarget, chain: ChainHours): EditedHours {
  const { level } = target;
  if (level === 'everyone') {
    const stores = chain.stores.filter(({ isStore }) => isStore);
    return { level, stores, own: [chain.everyone], above: [{}] };
  }
  if (level === 'group') {
    const group = chain.groups.find(({ id }) => id === target.id);
    const { stores = [], settings = {} } = group ?? {};
    return { level, group, stores, own: [settings], above: [chain.everyone] };
  }
  const keys = new Set(target.keys);
  const stores = chain.stores.filter(({ key }) => keys.has(key));
  return {
    level,
    stores,
    own: stores.map(({ hours }) => hours.own),
    above: stores.map((store) => inheritedBy(store, chain.everyone)),
  };
}

/** Tells one target's draft from another's. Thousands of stores' keys would be too long for a name. */
export function targetName(target: HoursTarget): string {
  if (target.level !== 'store') return target.level === 'group' ? `group.${target.id}` : 'default';
  let hash = 0;
  for (const letter of [...target.keys].sort().join())
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `stores.${hash.toString(36)}`;
}

export type InheritedPart = 'timeZone' | 'week';

const sets = (settings: HoursSettings, part: InheritedPart) => !!settings[part]?.length;

/** The stores that a default's or a group's zone or week does not reach, by what stands in its way. */
export function holdouts({ level, group, stores }: EditedHours, part: InheritedPart) {
  const isByGroup = ({ groups }: StoreRow) =>
    groups.find((one) => one === group || sets(one.settings, part)) !== group;
  const all = level === 'store' ? [] : stores;
  return {
    byGroup: all.filter(isByGroup),
    withOwn: all.filter((store) => sets(store.hours.own, part) && !isByGroup(store)),
  };
}

/** A special day of some of the stores that are being edited, with the first one's times. */
export interface CommonDay extends SpecialDay {
  count: number;
  /** All that have it have the same times. */
  isAlike: boolean;
  /** All have it, and alike. */
  isEverywhere: boolean;
}

export function commonDays(all: HoursSettings[], today: string): CommonDay[] {
  const each = all.flatMap(({ dates = [] }) => [...groupBy(dates, dateKey)]);
  const versions = groupBy(each, ([key]) => key);
  const firsts = [...versions.values()].flatMap(([first]) => first?.[1] ?? []);
  return specialDaysOf(firsts, today).map((day) => {
    const some = versions.get(day.key) ?? [];
    const isAlike = new Set(some.map(([, times]) => openingsText(times))).size === 1;
    return {
      ...day,
      count: some.length,
      isAlike,
      isEverywhere: isAlike && some.length === all.length,
    };
  });
}
