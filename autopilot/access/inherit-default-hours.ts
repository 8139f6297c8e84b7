import { isInstalled } from '../../src/domain/players/player';
import type { AccessPeriod } from '../rules/access-periods';
import type { Storage } from '../storage/storage';

const isRoom = ({ player }: { player: string }) => isInstalled(parseInt(player));

/**
 * Gives the stores that are new in a user's list the default hours of their others, if that user has
 * set anything for everyone. A store that a colleague has too keeps what it came with, and one
 * that also has rooms which are not this user's is not theirs to change.
 */
export async function inheritDefaultHours(
  { hours, newStores, accessPeriods }: Storage,
  userId: string,
  before: AccessPeriod[],
  rooms: ReadonlyMap<string, string>,
): Promise<void> {
  const old = new Set(before.filter(isRoom).map(({ player, place }) => place ?? rooms.get(player)));
  const places = [...new Set(rooms.values())];
  const known = places.filter((place) => old.has(place));
  const fresh = places.filter((place) => !old.has(place));
  if (!fresh.length || !(await newStores.isFollowed(userId))) return;
  const [usual, had] = [await hours.usualDefault(known), await hours.at('everyone', fresh)];
  const others = (await accessPeriods.listedAt(userId, fresh, 0)).filter(isRoom);
  const listed = new Set(others.map(({ place }) => place));
  const shared = new Set(others.flatMap(({ player, place }) => (rooms.has(player) ? [] : place)));
  const heirs = fresh.filter(
    (place) => !shared.has(place) && !(had.get(place)?.week && listed.has(place)),
  );
  const defaultOf = (place: string) =>
    listed.has(place) ? { ...usual, ...had.get(place) } : { ...had.get(place), ...usual };
  await hours.put('everyone', new Map(heirs.map((place) => [place, defaultOf(place)])));
  await newStores.add(userId, fresh);
}
