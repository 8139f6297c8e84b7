import type { HoursChange } from '../../src/contract/autopilot/hours';
import { overlapIn, shortDayWarnings, usesHours } from '../../src/domain/schedules/hours-checks';
import { PLAN_LIMITS } from '../../src/domain/schedules/plan';
import type { HoursSettings } from '../../src/domain/schedules/store-hours';
import { isTimeZone } from '../../src/domain/schedules/time-zone';
import type { LinkedRequest } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import { missingStoresOf, requireOwnGroup, visibleGroup } from '../access/group-access';
import { viewsOf } from '../access/plan-access';
import { requireWholeStores, sharedPlaces, storeNamesOf } from '../access/store-access';
import { roomsAmong } from '../access/visible-players';
import { inChunks } from '../chunks';
import { invalid } from '../refusal';
import { withEdit, type HoursEdit } from '../rules/hours-change';
import type { HoursLevel } from '../storage/store-time';
import type { Storage } from '../storage/storage';
import { requireOneCoverage } from './coverage';
import { keepGroupHours } from './keep-group-hours';
import { loggingHours } from './log-hours';

type Warned = Promise<{ warnings: string[] }>;

export function requireTimeZone(name: string, field = 'timeZone'): void {
  if (!isTimeZone(name))
    throw invalid(field, `${field} must be an IANA name, as in America/Chicago.`);
}

/** One edit, of these places or this group. */
interface Change {
  keys: string[];
  edit: HoursEdit;
  /** The caller's, for a message. */
  players: string[];
  /** Where the body has it. */
  path?: string;
}

async function applyAll(
  { caller }: LinkedRequest,
  { hours }: Storage,
  level: HoursLevel,
  changes: Change[],
): Promise<void> {
  const all = await hours.at(
    level,
    changes.flatMap(({ keys }) => keys),
  );
  const next = new Map<string, HoursSettings>();
  function apply({ keys, edit, players, path = '' }: Change): [] {
    const refuse = (field: string, text: string) =>
      invalid(path + field, `${text}, so nothing was saved for ${storeNamesOf(caller, players)}.`);
    if (edit.timeZone != null) requireTimeZone(edit.timeZone, `${path}timeZone`);
    const overlap = overlapIn({ week: edit.week, dates: withEdit({}, edit).dates });
    if (overlap) throw refuse(overlap.field, overlap.text);
    // Stores that had the same go on sharing it.
    const edited = new Map<HoursSettings | undefined, HoursSettings>();
    for (const key of keys) {
      const old = next.get(key) ?? all.get(key);
      const settings = edited.get(old) ?? withEdit(old ?? {}, edit);
      if ((settings.dates?.length ?? 0) > PLAN_LIMITS.dates)
        throw refuse('dates', `A store can have at most ${PLAN_LIMITS.dates} special days`);
      edited.set(old, settings);
      next.set(key, settings);
    }
    return [];
  }
  await inChunks(changes, (some) => some.flatMap(apply), 100);
  await hours.put(level, next);
}

/** What the new hours mean for the schedules that go by them. */
async function warningsFor(
  { caller, clock }: LinkedRequest,
  storage: Storage,
  own: OwnPlayers,
  players: string[],
): Promise<string[]> {
  const near = await storage.plans.over(players, { kind: 'schedule' });
  const tied = near.filter(({ plan }) => usesHours(plan) && !plan.isPaused);
  if (!tied.length) return [];
  const times = await storage.hours.of(players.map((player) => own.get(player) ?? ''));
  const named = (player: string) => ({
    name: caller.namesOf(player).store,
    hours: times.get(own.get(player) ?? '')?.hours,
  });
  const views = (await viewsOf(storage, caller, own, tied)).filter(({ isVisible }) => isVisible);
  return inChunks(
    views,
    (some) =>
      some.flatMap(({ plan, ownPlayers }) =>
        shortDayWarnings(plan, ownPlayers.map(named), clock.now()),
      ),
    1,
  );
}

async function change(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  level: HoursLevel,
  places: ReadonlySet<string>,
  changes: Change[],
): Warned {
  const affected = await requireWholeStores(request, edited, own, places);
  await loggingHours(request, edited, own, places, () => applyAll(request, edited, level, changes));
  return { warnings: await warningsFor(request, edited, own, affected) };
}

/** Each entry is for its players' stores. `pathOf` says where the body has it. */
export async function setStoreHours(
  request: LinkedRequest,
  entries: (HoursEdit & { players: string[] })[],
  pathOf?: (index: number) => string,
): Warned {
  const own = await request.caller.players(entries.flatMap(({ players }) => players));
  const changes = entries.map(({ players, ...edit }, index) => ({
    keys: [...new Set(players.flatMap((player) => own.get(player) ?? []))],
    edit,
    players,
    path: pathOf?.(index),
  }));
  const places = new Set(changes.flatMap(({ keys }) => keys));
  return request.storage.edit((edited) => change(request, edited, own, 'store', places, changes));
}

async function setGroupHours(request: LinkedRequest, id: string, edit: HoursEdit): Warned {
  const own = await request.caller.players();
  return request.storage.edit(async (edited) => {
    const view = requireOwnGroup(await visibleGroup(request, edited, own, id, 'group'));
    const places = new Set(view.ownPlayers.flatMap((player) => own.get(player) ?? []));
    // A store that has passed to somebody else must not follow the change.
    const stores = [...places, ...(await missingStoresOf(request, edited, own, view))];
    const { name, author, revision } = view;
    const staying = new Set(stores);
    const lost = view.stores.filter((place) => !staying.has(place));
    await keepGroupHours(edited, view, lost);
    if (lost.length) await edited.groups.put({ id, name, author, stores, revision: revision + 1 });
    const changes = [{ keys: [id], edit, players: view.ownPlayers }];
    return change(request, edited, own, 'group', places, changes);
  });
}

async function setDefaultHours(request: LinkedRequest, edit: HoursEdit): Warned {
  const { caller, storage } = request;
  const own = await caller.players();
  const rooms = roomsAmong(own);
  if (!rooms.size) throw invalid('everyone', 'Your account has no stores, so nothing was saved.');
  return storage.edit(async (edited) => {
    const all = [...new Set(rooms.values())];
    // A store that the caller has only part of is left out, unless there is no other.
    const shared = await sharedPlaces(request, edited, own, all);
    const places = shared.size < all.length ? all.filter((place) => !shared.has(place)) : all;
    const players = [...rooms.keys()];
    // One that the list lacks just now must not come back with the old default.
    const periods = await edited.accessPeriods.of(caller.userId);
    const had = roomsAmong(
      new Map(periods.flatMap(({ player, place }) => (place ? [[player, place]] : []))),
    );
    const missing = await missingStoresOf(request, edited, own, {
      stores: [...new Set(had.values())],
    });
    const changes = [{ keys: [...places, ...missing], edit, players }];
    const { warnings } = await change(request, edited, own, 'everyone', new Set(places), changes);
    await edited.newStores.follow(caller.userId);
    const left = players.filter((player) => shared.has(rooms.get(player) ?? ''));
    if (left.length)
      warnings.push(
        `Nothing has changed for ${storeNamesOf(caller, left)}, where some rooms are not yours.`,
      );
    return { warnings };
  });
}

export function setHours(request: LinkedRequest, body: HoursChange): Warned {
  requireOneCoverage(body);
  const { players, group, everyone, ...edit } = body;
  if (!Object.keys(edit).length) throw invalid('week', 'week or dates or timeZone is required.');
  if (everyone) return setDefaultHours(request, edit);
  return group
    ? setGroupHours(request, group, edit)
    : setStoreHours(request, [{ players, ...edit }]);
}
