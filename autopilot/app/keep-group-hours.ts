import { inherited, type HoursSettings } from '../../src/domain/schedules/store-hours';
import { hasSharedWith } from '../rules/store-buyers';
import type { StoredGroup } from '../storage/groups';
import type { StoreTime } from '../storage/store-time';
import type { Storage } from '../storage/storage';

/** Of these stores, those that a user has lost, and that somebody who had them too still has. A buyer did not. */
async function keptByColleagues({ accessPeriods }: Storage, userId: string, places: Set<string>) {
  const lost = (await accessPeriods.of(userId)).filter(
    ({ place, missedAtMs }) => missedAtMs !== null && places.has(place ?? ''),
  );
  const others = await accessPeriods.ofOthers(
    userId,
    lost.map(({ player }) => player),
  );
  const kept = lost.filter((own) =>
    others.get(own.player)?.some((other) => other.missedAtMs === null && hasSharedWith(other, own)),
  );
  return [...new Set(kept.flatMap(({ place }) => place ?? []))];
}

/** A store's own settings, and those that it has from this group. */
function withGroups({ levels }: StoreTime, id: string): HoursSettings {
  const all = levels.map(({ settings }) => settings);
  const kept = levels.flatMap(({ level, group, settings }) =>
    level === 'store' || group === id ? settings : [],
  );
  const winning = (part: keyof HoursSettings) =>
    kept.find((settings) => settings === all.find((one) => one[part]));
  const dates = new Set(inherited(all).dates);
  return {
    timeZone: winning('timeZone')?.timeZone,
    week: winning('week')?.week,
    dates: kept.flatMap((settings) => settings.dates ?? []).filter((date) => dates.has(date)),
  };
}

/**
 * For stores that are about to leave a group only because its author has lost them. Nobody has
 * chosen other hours for those that a colleague still runs, so the group's become their own.
 */
export async function keepGroupHours(
  storage: Storage,
  { id, author }: StoredGroup,
  leaving: string[],
): Promise<void> {
  const { hours } = storage;
  if (!leaving.length || !(await hours.at('group', [id])).size) return;
  const times = await hours.of(await keptByColleagues(storage, author, new Set(leaving)));
  const own = new Map([...new Set(times.values())].map((time) => [time, withGroups(time, id)]));
  await hours.put(
    'store',
    new Map([...times].map(([place, time]) => [place, own.get(time) ?? {}])),
  );
}
