import type { SharedGroup } from '../../contract/autopilot/groups';
import type { HoursTable, StoresHours } from '../../contract/autopilot/hours';
import { isInstalled, playerKey, type Player } from '../players/player';
import { storeNameOf } from '../players/room-name';
import { groupBy } from '../shared/group-by';
import { matcherFor, searchable } from '../shared/search';
import { compareNaturally } from '../shared/text';
import { placeKeyOf } from './planner';
import { dateKey, inherited, type HoursSettings } from './store-hours';

export interface GroupHours extends SharedGroup {
  settings: HoursSettings;
  stores: StoreRow[];
}

export interface StoreRow {
  key: string;
  name: string;
  number: string;
  locationId: string | null;
  players: string[];
  /** False for a mobile or website player of no store, which no default or group reaches. */
  isStore: boolean;
  hours: StoresHours;
  /** The smallest first, which is the order that it inherits in. */
  groups: GroupHours[];
}

/** Who has which hours. */
export interface ChainHours {
  everyone: HoursSettings;
  groups: GroupHours[];
  stores: StoreRow[];
}

const NOTHING_SET: StoresHours = {
  players: [],
  timeZone: null,
  week: [],
  dates: [],
  own: {},
  timeZoneFrom: null,
  weekFrom: null,
};

export function chainHours(
  players: Player[],
  table: HoursTable,
  shared: SharedGroup[],
): ChainHours {
  const hoursOf = new Map(table.stores.flatMap((row) => row.players.map((key) => [key, row])));
  const stores = [...groupBy(players, placeKeyOf)]
    .map(([key, here]): StoreRow => {
      const keys = here.map(playerKey);
      return {
        key,
        name: here.map(storeNameOf)[0] ?? '',
        number: here.find(({ storeNumber }) => storeNumber)?.storeNumber ?? '',
        locationId: here[0]?.locationId ?? null,
        players: keys,
        isStore: here.some(({ typeId }) => isInstalled(typeId)),
        hours: keys.map((one) => hoursOf.get(one)).find(Boolean) ?? NOTHING_SET,
        groups: [],
      };
    })
    .sort((a, b) => Number(b.isStore) - Number(a.isStore) || compareNaturally(a.name, b.name));

  const storeOf = new Map(stores.flatMap((store) => store.players.map((key) => [key, store])));
  const groups = shared.map((group) => ({
    ...group,
    settings: table.groups[group.id] ?? {},
    stores: [...new Set(group.players.flatMap((key) => storeOf.get(key) ?? []))],
  }));
  const smallestFirst = [...groups].sort(
    (a, b) => a.stores.length - b.stores.length || (a.id < b.id ? -1 : 1),
  );
  for (const group of smallestFirst) for (const store of group.stores) store.groups.push(group);
  return { everyone: table.everyone, groups, stores };
}

export const lacksHours = ({ isStore, hours }: StoreRow): boolean => isStore && !hours.week.length;

interface StoreFilter {
  search: string;
  group?: GroupHours;
  onlyWithoutHours: boolean;
}

// Folding 5,000 names again for each key press is what would make a search slow.
const searchTexts = new WeakMap<StoreRow, string>();

function searchTextOf(store: StoreRow): string {
  const text = searchTexts.get(store) ?? searchable(store.name, store.number);
  searchTexts.set(store, text);
  return text;
}

export function storesMatching(stores: StoreRow[], filter: StoreFilter): StoreRow[] {
  const matches = matcherFor(filter.search);
  return stores.filter(
    (store) =>
      (!filter.group || store.groups.includes(filter.group)) &&
      (!filter.onlyWithoutHours || lacksHours(store)) &&
      matches(searchTextOf(store)),
  );
}

const OWN = 'Set for this store';
const DEFAULT = 'From the default';
const fromGroup = (group?: GroupHours) => `From ${group?.name ?? 'a group'}`;

/** Where a store's zone or week is set. Empty if nowhere. */
export function sourceText({ groups }: StoreRow, source: StoresHours['weekFrom']): string {
  if (source?.level === 'group') return fromGroup(groups.find(({ id }) => id === source.group));
  return source ? (source.level === 'store' ? OWN : DEFAULT) : '';
}

/** Where a store's special day is set, by its `dateKey`. */
export function dateSourceText({ hours, groups }: StoreRow, key: string): string {
  const has = ({ dates }: HoursSettings) => dates?.some((one) => dateKey(one) === key);
  if (has(hours.own)) return OWN;
  const group = groups.find(({ settings }) => has(settings));
  return group ? fromGroup(group) : DEFAULT;
}

/** What a store would have with nothing of its own. */
export const inheritedBy = ({ groups, isStore }: StoreRow, everyone: HoursSettings) =>
  inherited(isStore ? [...groups.map(({ settings }) => settings), everyone] : []);
