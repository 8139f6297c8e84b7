import { randomUUID } from 'node:crypto';
import type { GroupBody, SharedGroup } from '../../src/contract/autopilot/groups';
import { PLAN_LIMITS } from '../../src/domain/schedules/plan';
import { compareNaturally, nameKey, namesText } from '../../src/domain/shared/text';
import { requireVolumeOption, type LinkedRequest, type RequestContext } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import {
  missingStoresOf,
  requireOwnGroup,
  visibleGroup,
  visibleGroups,
  type GroupView,
} from '../access/group-access';
import { viewsOf, volumeFieldOf } from '../access/plan-access';
import { requireWholeStores, storeNamesOf } from '../access/store-access';
import { changedMeanwhile, invalid, Refusal } from '../refusal';
import { comingAfter } from '../rules/plan-limits';
import type { Storage } from '../storage/storage';
import { keepGroupHours } from './keep-group-hours';
import { loggingHours } from './log-hours';

const seen = ({ id, name, revision, ownPlayers, hasOthers }: GroupView): SharedGroup => ({
  id,
  name,
  revision,
  players: ownPlayers,
  hasOthers,
});

export async function listGroups(request: RequestContext): Promise<{ groups: SharedGroup[] }> {
  const views = await visibleGroups(request, request.storage, await request.caller.players());
  return { groups: views.map(seen).sort((a, b) => compareNaturally(a.name, b.name)) };
}

async function changeableGroup(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  id: string,
  revision: number | undefined,
): Promise<GroupView> {
  const view = requireOwnGroup(await visibleGroup(request, edited, own, id));
  if (revision !== undefined && revision !== view.revision)
    throw changedMeanwhile('Somebody has changed this group since you opened it.');
  return view;
}

async function plansFor({ clock }: RequestContext, { plans }: Storage, id: string) {
  const users = await plans.usersOfGroups([id], comingAfter(clock.now())[0]);
  return plans.byIds(users.map((plan) => plan.id));
}

const hasHours = async ({ hours }: Storage, id: string) => (await hours.at('group', [id])).size > 0;

/** Adds a group or, given an id, replaces that one. */
export async function saveGroup(
  request: LinkedRequest,
  { name, players, revision }: GroupBody,
  id?: string,
): Promise<SharedGroup> {
  const { caller, storage } = request;
  if (id !== undefined && revision === undefined)
    throw invalid('revision', 'revision is required.');
  const own = await caller.players(players);
  return storage.edit(async (edited) => {
    const old =
      id === undefined ? undefined : await changeableGroup(request, edited, own, id, revision);
    const isRenamed = nameKey(name) !== nameKey(old?.name ?? '');
    const others = isRenamed ? await visibleGroups(request, edited, own) : [];
    if (others.some((other) => nameKey(other.name) === nameKey(name)))
      throw invalid('name', `There is a shared group called “${name}” already.`);
    const isNewlyOwn = old?.author !== caller.userId;
    if (isNewlyOwn && (await edited.groups.idsBy(caller.userId)).length >= PLAN_LIMITS.groups)
      throw invalid('name', `You can have at most ${PLAN_LIMITS.groups} shared groups.`);

    const named = new Set(players.flatMap((player) => own.get(player) ?? []));
    const kept = old ? await missingStoresOf(request, edited, own, old) : [];
    const group = {
      id: old?.id ?? randomUUID(),
      name,
      author: caller.userId,
      revision: (old?.revision ?? 0) + 1,
      stores: [...named, ...kept],
    };
    const had = new Set(old?.stores);
    const places = new Set(own.values());
    const moved = new Set([...places].filter((place) => named.has(place) !== had.has(place)));
    const [plans, isTimed] = [
      await plansFor(request, edited, group.id),
      await hasHours(edited, group.id),
    ];
    if (moved.size && plans.some(({ plan }) => volumeFieldOf(plan)))
      requireVolumeOption(caller.user, 'players');
    if (plans.length || isTimed) await requireWholeStores(request, edited, own, moved);

    const staying = new Set(kept);
    const lost = [...had].filter((place) => !places.has(place) && !staying.has(place));
    if (old) await keepGroupHours(edited, old, lost);
    await loggingHours(request, edited, own, moved, () => edited.groups.put(group));
    const joined = [...moved].filter((place) => named.has(place));
    if (old && isNewlyOwn && isTimed) await edited.newStores.add(old.author, joined);
    return seen(await visibleGroup(request, edited, own, group.id));
  });
}

export async function deleteGroup(
  request: LinkedRequest,
  id: string,
  revision: number | undefined,
): Promise<void> {
  const { caller, storage } = request;
  const own = await caller.players();
  await storage.edit(async (edited) => {
    const view = await changeableGroup(request, edited, own, id, revision);
    const { name, ownPlayers, stores } = view;
    const plans = await viewsOf(edited, caller, own, await plansFor(request, edited, id));
    const names = plans.flatMap(({ plan, isVisible }) => (isVisible ? `“${plan.name}”` : []));
    if (names.length)
      throw new Refusal(
        'conflict',
        `“${name}” is still used by ${namesText(names)}, for ${storeNamesOf(caller, ownPlayers) || 'no store'}. Change or delete those plans first.`,
        { field: 'group' },
      );
    const places = new Set(ownPlayers.flatMap((player) => own.get(player) ?? []));
    if (await hasHours(edited, id)) await requireWholeStores(request, edited, own, places);
    const lost = stores.filter((place) => !places.has(place));
    await keepGroupHours(edited, view, lost);
    await loggingHours(request, edited, own, places, async () => {
      await edited.hours.put('group', new Map([[id, {}]]));
      await edited.groups.remove(id);
    });
  });
}
