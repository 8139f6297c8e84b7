import { randomUUID } from 'node:crypto';
import type { PlanBody, SeenPlan } from '../../src/contract/autopilot/plans';
import { clashBetween, clashOf } from '../../src/domain/schedules/clashes';
import { PLAN_LIMITS, type Plan } from '../../src/domain/schedules/plan';
import { requireVolumeOption, type LinkedRequest, type RequestContext } from '../access/authorize';
import { notYours, type Caller, type OwnPlayers } from '../access/callers';
import {
  authorsViewOf,
  changeablePlan,
  missingTestOf,
  requireMayDisplace,
  viewsOf,
  volumeFieldOf,
  type PlanView,
} from '../access/plan-access';
import { sharedPlaces } from '../access/store-access';
import { inChunks } from '../chunks';
import { changedMeanwhile, invalid } from '../refusal';
import { comingAfter, limitProblem } from '../rules/plan-limits';
import { PLANS_AT_ONCE, type Choice } from '../storage/plans';
import type { Storage } from '../storage/storage';
import { wakeLinksOf } from './wake-links';

type Kind = Plan['kind'];
type Seen<K extends Kind> = Extract<SeenPlan, { kind: K }>;

const seen = <K extends Kind>({
  plan,
  ownPlayers: players,
  ownMissing: missing,
  revision,
  isRunning,
  hasOthers,
}: Omit<PlanView, 'missing' | 'listedAtMs'>) =>
  ({ ...plan, players, missing, revision, isRunning, hasOthers }) as Seen<K>;

export async function listPlans<K extends Kind>(
  { caller, storage }: RequestContext,
  kind: K,
): Promise<Seen<K>[]> {
  const own = await caller.players();
  const plans = await storage.plans.beside(caller.userId, { kind });
  const views = await viewsOf(storage, caller, own, plans);
  return views.filter(({ isVisible }) => isVisible).map(seen<K>);
}

function requireRevision(view: PlanView, revision: number | undefined): PlanView {
  if (revision !== undefined && revision !== view.revision)
    throw changedMeanwhile(`Somebody has changed this ${view.plan.kind} since you opened it.`);
  return view;
}

/** Refuses a clash with a running plan. Gives the stopped ones that must give up these players. */
async function displacedBy(plan: Plan, storage: Storage, caller: Caller, own: OwnPlayers) {
  const inside = clashOf(plan, []);
  if (inside) throw invalid(inside.field, inside.message);
  const choice: Choice =
    plan.kind === 'event'
      ? { kind: 'event', between: [plan.start, plan.end] }
      : { kind: 'schedule' };
  const rivals = await viewsOf(
    storage,
    caller,
    own,
    await storage.plans.over(plan.players, choice),
  );
  const clashWith = ({ plan: rival, ownPlayers }: PlanView) =>
    clashBetween(plan, { ...rival, players: ownPlayers });
  const stoppedAmong = (some: PlanView[]) =>
    some.filter((rival) => {
      const clash = clashWith(rival);
      if (clash && rival.isRunning && rival.isVisible) throw invalid(clash.field, clash.message);
      // A plan whose author has gone would otherwise hold on to these players for good.
      return clash && !rival.isRunning;
    });
  const stopped = await inChunks(rivals, stoppedAmong, PLANS_AT_ONCE);
  requireMayDisplace(caller, stopped);
  return stopped.map((rival) => rival.plan.id);
}

/** What the caller would have with this plan. A missing player counts towards no limit. */
async function countsWith(
  plan: Plan,
  { plans }: Storage,
  userId: string,
  own: OwnPlayers,
  nowMs: number,
) {
  const between = comingAfter(nowMs);
  const ids = new Set([plan.id, ...(await plans.idsBy(userId, { kind: plan.kind, between }))]);
  const planned = new Set(plan.players);
  // Only a list that is past the limit itself makes it worth reading every plan.
  for (const { plan: other } of own.size > PLAN_LIMITS.players
    ? await plans.by(userId, { between })
    : [])
    if (other.id !== plan.id) other.players.forEach((player) => planned.add(player));
  return { plans: ids.size, players: [...planned].filter((player) => own.has(player)).length };
}

/** The players that a plan has, if the caller is its author. They may name those whatever their list says. */
const authoredIn = (stored: Pick<PlanView, 'plan' | 'author'> | undefined, { userId }: Caller) =>
  new Set(stored?.author === userId ? stored.plan.players : []);

/** Adds a plan or, given an id, replaces that one. */
export async function savePlan<K extends Kind>(
  request: LinkedRequest,
  kind: K,
  { revision, hasOthers, isRunning, missing = [], ...given }: PlanBody,
  id?: string,
): Promise<Seen<K>> {
  const { caller, storage, clock, link } = request;
  if (id !== undefined && revision === undefined)
    throw invalid('revision', 'revision is required.');
  const sent = { ...given, kind, id: id ?? randomUUID() } as Plan;
  requireVolumeOption(caller.user, volumeFieldOf(sent));
  const named = authoredIn(await storage.plans.byId(sent.id), caller);
  const own = await caller.players(sent.players.filter((player) => !named.has(player)));

  return storage.edit(async (edited) => {
    const old =
      id === undefined
        ? undefined
        : requireRevision(await changeablePlan(edited, caller, own, sent), revision);
    const [had, wereMissing] = [authoredIn(old, caller), new Set(missing)];
    const stranger = sent.players.find((player) => !own.has(player) && !had.has(player));
    if (stranger) throw notYours(stranger);
    // Nobody takes a player out of a plan without having seen it there.
    const isMissing = await missingTestOf(edited, caller.userId, own);
    const unseen = (old?.plan.players ?? []).filter((player) =>
      had.has(player) ? !own.has(player) || wereMissing.has(player) : isMissing(player),
    );
    const plan = { ...sent, players: [...new Set([...sent.players, ...unseen])] };
    if (!plan.players.length) throw invalid('players', 'players must not be empty.');
    const listed = { ...plan, players: plan.players.filter((player) => own.has(player)) };

    const places = [...new Set(listed.players.flatMap((player) => own.get(player) ?? []))];
    const known = await edited.zones.of(places);
    const zones = new Set(places.map((place) => known.get(place) ?? link.timeZone));
    const unset = places.filter((place) => !known.has(place));
    const shared = await sharedPlaces(request, edited, own, unset);
    const counts = await countsWith(plan, edited, caller.userId, own, clock.now());
    const problem = limitProblem(
      plan,
      counts,
      zones.size ? [...zones] : [link.timeZone],
      clock.now(),
    );
    if (problem) throw invalid(problem.field, problem.message);
    const displaced = await displacedBy(listed, edited, caller, own);

    const taken = new Set(listed.players);
    await inChunks(
      displaced,
      async (ids) => {
        for (const stopped of await edited.plans.byIds(ids))
          await edited.plans.takeOut(stopped, taken);
        return [];
      },
      PLANS_AT_ONCE,
    );
    // A store gets its zone with its first plan, but not from a user who has only part of it.
    await edited.zones.set(
      unset.filter((place) => !shared.has(place)),
      link.timeZone,
    );
    if (old && old.author !== caller.userId) await leaveMissing(edited, old, plan);
    const stored = {
      plan,
      author: caller.userId,
      revision: (old?.revision ?? 0) + 1,
      savedAtMs: clock.now(),
    };
    await edited.plans.put(stored);
    await wakeLinksOf(edited, [...plan.players, ...(old?.plan.players ?? [])]);
    return seen<K>(authorsViewOf({ ...stored, isRunning: true }, isMissing));
  });
}

/** When a colleague takes a plan over, its author keeps a copy for the missing players that did not go with it. */
async function leaveMissing({ plans }: Storage, old: PlanView, taken: Plan): Promise<void> {
  const gone = new Set(taken.players);
  const players = old.plan.players.filter((player) => old.missing.has(player) && !gone.has(player));
  if (players.length)
    await plans.put({ ...old, plan: { ...old.plan, id: randomUUID(), players }, revision: 1 });
}

export async function deletePlan(
  { caller, storage }: LinkedRequest,
  kind: Kind,
  id: string,
  revision: number | undefined,
): Promise<void> {
  const own = await caller.players();
  await storage.edit(async (edited) => {
    const { plan } = requireRevision(
      await changeablePlan(edited, caller, own, { kind, id }),
      revision,
    );
    await edited.plans.remove(plan.id);
    await wakeLinksOf(edited, plan.players);
  });
}
