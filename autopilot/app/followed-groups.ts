import { LISTS_TO_LEAVE } from '../rules/access-periods';
import type { FollowedGroup, Placed } from '../rules/alert-coverage';
import type { Storage } from '../storage/storage';

/** A user's players, with those that a bad list or two have lacked. It needs no call to the API. */
export const placedOf = async ({ accessPeriods }: Storage, userId: string): Promise<Placed[]> =>
  (await accessPeriods.of(userId)).flatMap(({ player, place, absences }) =>
    absences < LISTS_TO_LEAVE ? { player, place: place ?? '' } : [],
  );

/**
 * Those of these groups that are still there, and have any of the user's stores. `listed` are
 * players that the user is known to have, which mostly spare the reading of the rest.
 */
export async function followedGroupsOf(
  storage: Storage,
  userId: string,
  ids: string[],
  listed: Placed[] = [],
): Promise<Map<string, FollowedGroup>> {
  const groups = (await storage.groups.byIds(ids)).map(({ id, name, stores }) => ({
    id,
    name,
    places: new Set(stores),
  }));
  const having = (rooms: Placed[]) =>
    groups.filter(({ places }) => rooms.some(({ place }) => places.has(place)));
  const own =
    having(listed).length === groups.length ? groups : having(await placedOf(storage, userId));
  return new Map(own.map((group) => [group.id, group]));
}
