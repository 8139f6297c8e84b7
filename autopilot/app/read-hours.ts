import type { HoursTable, StoresHours } from '../../src/contract/autopilot/hours';
import type { HoursSettings } from '../../src/domain/schedules/store-hours';
import { groupBy } from '../../src/domain/shared/group-by';
import type { RequestContext } from '../access/authorize';
import { visibleGroups } from '../access/group-access';
import { roomsAmong } from '../access/visible-players';
import type { StoreTime } from '../storage/store-time';

export async function readTimeZones({ caller, storage }: RequestContext) {
  const own = [...(await caller.players())];
  const zones = await storage.hours.zonesOf(own.map(([, place]) => place));
  const entries = own.flatMap(([player, place]) => {
    const zone = zones.get(place);
    return zone ? [[player, zone] as const] : [];
  });
  return { timeZones: Object.fromEntries(entries) };
}

export async function readHours(request: RequestContext): Promise<HoursTable> {
  const { caller, storage } = request;
  const own = await caller.players();
  const times = await storage.hours.of([...own.values()]);
  const groups = new Set((await visibleGroups(request, storage, own)).map(({ id }) => id));

  function rowOf([time, players]: [StoreTime | undefined, string[]]): StoresHours {
    const { timeZone = null, hours, levels = [] } = time ?? {};
    function sourceOf(part: keyof HoursSettings) {
      const { level, group = '' } = levels.find(({ settings }) => settings[part]) ?? {};
      return level ? { level, ...(groups.has(group) && { group }) } : null;
    }
    return {
      players,
      timeZone,
      week: hours?.week ?? [],
      dates: hours?.dates ?? [],
      own: levels.find(({ level }) => level === 'store')?.settings ?? {},
      timeZoneFrom: sourceOf('timeZone'),
      weekFrom: sourceOf('week'),
    };
  }
  return {
    everyone: await storage.hours.usualDefault([...new Set(roomsAmong(own).values())]),
    groups: Object.fromEntries(await storage.hours.at('group', [...groups])),
    stores: [...groupBy(own.keys(), (player) => times.get(own.get(player) ?? ''))].map(rowOf),
  };
}
