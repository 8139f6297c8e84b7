import { inherited } from '../../src/domain/schedules/store-hours';
import { groupBy } from '../../src/domain/shared/group-by';
import type { Storage } from '../storage/storage';

/** A store that has changed hands, with one who now has it. */
interface Sale {
  place: string;
  buyer: string;
}

/** To those of these stores that are wholly the buyer's, which it returns. */
async function giveDefault(
  { hours, newStores, accessPeriods }: Storage,
  buyer: string,
  bought: Set<string>,
): Promise<string[]> {
  const own = (await accessPeriods.of(buyer)).filter(({ missedAtMs }) => missedAtMs === null);
  const players = new Set(own.map(({ player }) => player));
  const listed = await accessPeriods.listedAt(buyer, [...bought], 0);
  const shared = new Set(listed.flatMap(({ player, place }) => (players.has(player) ? [] : place)));
  const places = [...bought].filter((place) => !shared.has(place));
  const older = own.flatMap(({ place }) => (place && !bought.has(place) ? place : []));
  const isFollowed = await newStores.isFollowed(buyer);
  const usual = isFollowed ? await hours.usualDefault([...new Set(older)]) : {};
  const hasHours = !!(usual.week ?? usual.dates);

  const times = await hours.of(places);
  const defaults = new Map(
    [...new Set(times.values())].map((time) => {
      const had = inherited(
        time.levels.flatMap(({ level, settings }) => (level === 'store' ? [] : settings)),
      );
      return [time, { ...(hasHours ? { timeZone: had.timeZone } : had), ...usual }];
    }),
  );
  await hours.put(
    'everyone',
    new Map([...times].map(([at, one]) => [at, defaults.get(one) ?? {}])),
  );
  if (hasHours) await newStores.add(buyer, places);
  return places;
}

/**
 * A sold store goes by its buyer's default, and no longer by its seller's default or groups. Where the
 * buyer has none, what it had becomes its default, so that nothing changes until they set one.
 */
export async function handOverHours(storage: Storage, sales: Sale[], nowMs: number): Promise<void> {
  const byBuyer = groupBy(sales, ({ buyer }) => buyer);
  for (const [buyer, theirs] of byBuyer) {
    const places = await giveDefault(storage, buyer, new Set(theirs.map(({ place }) => place)));
    await storage.groups.noteSold(places, [...byBuyer.keys()], nowMs);
  }
}
