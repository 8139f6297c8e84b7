import type { AccessPeriod } from '../rules/access-periods';
import type { Storage } from '../storage/storage';

/**
 * Gives the stores that are new in a user's list the default hours of their others, if that user has
 * set anything for everyone. A store that a colleague has too keeps the default that it came with.
 */
export async function inheritDefaultHours(
  { hours, newStores, accessPeriods }: Storage,
  userId: string,
  before: AccessPeriod[],
  rooms: ReadonlyMap<string, string>,
): Promise<void> {
  const old = new Set(before.map(({ player, place }) => rooms.get(player) ?? place));
  const places = [...new Set(rooms.values())];
  const known = places.filter((place) => old.has(place));
  const fresh = places.filter((place) => !old.has(place));
  if (!fresh.length || !(await newStores.isFollowed(userId))) return;
  const [usual, had] = [await hours.usualDefault(known), await hours.at('everyone', fresh)];
  const listed = new Set(
    (await accessPeriods.listedAt(userId, fresh, 0)).map(({ place }) => place),
  );
  const heirs = fresh.filter((place) => !(had.get(place)?.week && listed.has(place)));
  await hours.put(
    'everyone',
    new Map(heirs.map((place) => [place, { ...had.get(place), ...usual }])),
  );
  await newStores.add(userId, fresh);
}
