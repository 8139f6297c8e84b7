import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import { Refusal } from '../refusal';
import { comingAfter } from '../rules/plan-limits';
import type { StoredGroup } from '../storage/groups';
import type { Storage } from '../storage/storage';
import type { RequestContext } from './authorize';
import type { OwnPlayers } from './callers';

const GROUPS_AT_ONCE = 10;

/** A group as it stands towards one caller. */
export interface GroupView extends StoredGroup {
  ownPlayers: string[];
  hasOthers: boolean;
  isVisible: boolean;
}

/** The players that a user's list has, by store, and up to when that list is known to hold. */
async function holdingsOf({ accessPeriods, links }: Storage, userId: string) {
  const present = (await accessPeriods.of(userId)).filter(({ missedAtMs }) => missedAtMs === null);
  const isLinked = (await links.of(userId))?.status === 'on';
  return {
    byStore: groupBy(present, ({ place }) => place),
    untilMs: isLinked ? Infinity : ((await accessPeriods.lastListedMs(userId)) ?? 0),
  };
}

/**
 * A group is held by its author, and by whoever runs a plan for it. As with a plan, it reaches only
 * the players that those still have, and a store's buyer does not see its seller's groups.
 */
async function groupViewsOf(
  { caller: { userId }, clock }: RequestContext,
  storage: Storage,
  own: OwnPlayers,
  groups: StoredGroup[],
): Promise<GroupView[]> {
  const ids = groups.map(({ id }) => id);
  const plans = groupBy(
    await storage.plans.usersOfGroups(ids, comingAfter(clock.now())[0]),
    ({ group }) => group,
  );
  const holdersOf = ({ id, author }: StoredGroup) => [
    ...new Set([author, ...(plans.get(id) ?? []).map((plan) => plan.author)]),
  ];
  const holdings = new Map<string, Awaited<ReturnType<typeof holdingsOf>>>();
  for (const holder of new Set(groups.flatMap(holdersOf)))
    if (holder !== userId) holdings.set(holder, await holdingsOf(storage, holder));
  const periods = new Map(
    (holdings.size ? await storage.accessPeriods.of(userId) : []).map((one) => [one.player, one]),
  );
  const ownAt = groupBy(own.keys(), (player) => own.get(player));

  function viewOf(group: StoredGroup): GroupView {
    const holders = holdersOf(group);
    let [hasOthers, isVisible] = [false, holders.includes(userId)];
    for (const { byStore, untilMs } of holders.flatMap((holder) => holdings.get(holder) ?? []))
      for (const { player } of group.stores.flatMap((place) => byStore.get(place) ?? [])) {
        const { notedAtMs = Infinity, missedAtMs = null } = periods.get(player) ?? {};
        if (own.has(player)) isVisible ||= untilMs >= notedAtMs;
        // One that the caller has lost since the holder's last list has closed.
        else hasOthers ||= untilMs >= (missedAtMs ?? 0);
      }
    const ownPlayers = group.stores.flatMap((place) => ownAt.get(place) ?? []);
    return { ...group, ownPlayers, hasOthers, isVisible };
  }
  return inChunks(groups, (some) => some.map(viewOf), GROUPS_AT_ONCE);
}

export async function visibleGroups(request: RequestContext, storage: Storage, own: OwnPlayers) {
  const near = await storage.groups.beside(request.caller.userId);
  return (await groupViewsOf(request, storage, own, near)).filter(({ isVisible }) => isVisible);
}

/** `field` is where a body has named it. Without one, an address has. */
export async function visibleGroup(
  request: RequestContext,
  storage: Storage,
  own: OwnPlayers,
  id: string,
  field?: string,
): Promise<GroupView> {
  const [view] = await groupViewsOf(request, storage, own, await storage.groups.byIds([id]));
  if (view?.isVisible) return view;
  const message = 'There is no such group. It may have been deleted.';
  throw new Refusal(field ? 'invalid' : 'not-found', message, { field });
}

export function requireOwnGroup(view: GroupView): GroupView {
  if (!view.hasOthers) return view;
  throw new Refusal('forbidden', 'This group has stores that are not yours.', { field: 'group' });
}

/** Of these stores, those that the caller's list lacks and nobody else's has, and which may so return. */
export async function missingStoresOf(
  { caller }: RequestContext,
  { accessPeriods }: Storage,
  own: OwnPlayers,
  { stores }: Pick<StoredGroup, 'stores'>,
): Promise<string[]> {
  const ownPlaces = new Set(own.values());
  const lacking = stores.filter((place) => !ownPlaces.has(place));
  if (!lacking.length) return [];
  const periods = new Map((await accessPeriods.of(caller.userId)).map((one) => [one.place, one]));
  const listed = await accessPeriods.listedAt(caller.userId, lacking, 0);
  const others = new Set(
    listed.flatMap(({ place, notedAtMs, listedAtMs }) => {
      const { missedAtMs, lastSeenMs } = periods.get(place) ?? {};
      // A buyer's list may show it before its seller's lacks it.
      const isGained = notedAtMs > (lastSeenMs ?? Infinity);
      return isGained || listedAtMs >= (missedAtMs ?? 0) ? place : [];
    }),
  );
  return lacking.filter((place) => !others.has(place));
}
