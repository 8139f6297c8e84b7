import { randomUUID } from 'node:crypto';
import type { PlanBody, SeenPlan } from '../../src/contract/autopilot/plans';
import { clashOf } from '../../src/domain/schedules/clashes';
import type { Plan } from '../../src/domain/schedules/plan';
import { requireVolumeOption, type LinkedRequest, type RequestContext } from '../access/authorize';
import type { Caller, OwnPlayers } from '../access/callers';
import {
  changeablePlan,
  requireMayDisplace,
  viewsOf,
  volumeFieldOf,
  type PlanView,
} from '../access/plan-access';
import { sharedPlaces } from '../access/store-access';
import { changedMeanwhile, invalid } from '../refusal';
import { limitProblem } from '../rules/plan-limits';
import type { Storage } from '../storage/storage';
import { wakeLinksOf } from './wake-links';

type Kind = Plan['kind'];
type Seen<K extends Kind> = Extract<SeenPlan, { kind: K }>;

const seen = <K extends Kind>({
  plan,
  ownPlayers,
  revision,
  isRunning,
  hasOthers,
}: Pick<PlanView, 'plan' | 'ownPlayers' | 'revision' | 'isRunning' | 'hasOthers'>) =>
  ({
    ...plan,
    players: ownPlayers,
    revision,
    isRunning,
    hasOthers,
    missing: [] as string[],
  }) as Seen<K>;

export async function listPlans<K extends Kind>(
  { caller, storage }: RequestContext,
  kind: K,
): Promise<Seen<K>[]> {
  const own = await caller.players();
  const plans = (await storage.plans.over([...own.keys()])).filter(
    ({ plan }) => plan.kind === kind,
  );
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
  const rivals = await viewsOf(storage, caller, own, await storage.plans.over(plan.players));
  const asCovering = ({ plan: rival, ownPlayers }: PlanView) => ({ ...rival, players: ownPlayers });
  const running = rivals.filter(({ isRunning, isVisible }) => isRunning && isVisible);
  const clash = clashOf(plan, running.map(asCovering));
  if (clash) throw invalid(clash.field, clash.message);
  // A plan whose author has gone would otherwise hold on to these players for good.
  const stopped = rivals.filter((rival) => !rival.isRunning && clashOf(plan, [asCovering(rival)]));
  requireMayDisplace(caller, stopped);
  return stopped;
}

/** Adds a plan or, given an id, replaces that one. */
export async function savePlan<K extends Kind>(
  request: LinkedRequest,
  kind: K,
  { revision, hasOthers, isRunning, missing, ...given }: PlanBody,
  id?: string,
): Promise<Seen<K>> {
  const { caller, storage, clock, link } = request;
  if (id !== undefined && revision === undefined)
    throw invalid('revision', 'revision is required.');
  const plan = { ...given, kind, id: id ?? randomUUID() } as Plan;
  requireVolumeOption(caller.user, volumeFieldOf(plan));
  const own = await caller.players(plan.players);
  const places = [...new Set(plan.players.flatMap((player) => own.get(player) ?? []))];

  return storage.edit(async (edited) => {
    const old =
      id === undefined
        ? null
        : requireRevision(await changeablePlan(edited, caller, own, plan), revision);
    const known = await edited.zones.of(places);
    const zones = new Set(places.map((place) => known.get(place) ?? link.timeZone));
    const unset = places.filter((place) => !known.has(place));
    const shared = await sharedPlaces(request, edited, own, unset);
    const authored = (await edited.plans.by(caller.userId)).map((stored) => stored.plan);
    const problem = limitProblem(plan, authored, [...zones], clock.now());
    if (problem) throw invalid(problem.field, problem.message);
    const displaced = await displacedBy(plan, edited, caller, own);

    for (const stopped of displaced) await edited.plans.takeOut(stopped, plan.players);
    // A store gets its zone with its first plan, but not from a user who has only part of it.
    await edited.zones.set(
      unset.filter((place) => !shared.has(place)),
      link.timeZone,
    );
    // One list that lacks a player must not take it out of its author's plan.
    const unlisted =
      old?.author === caller.userId ? old.plan.players.filter((player) => !own.has(player)) : [];
    const stored = {
      plan: { ...plan, players: [...plan.players, ...unlisted] },
      author: caller.userId,
      revision: (old?.revision ?? 0) + 1,
      savedAtMs: clock.now(),
    };
    await edited.plans.put(stored);
    await wakeLinksOf(edited, [...plan.players, ...(old?.plan.players ?? [])]);
    return seen<K>({ ...stored, ownPlayers: plan.players, isRunning: true, hasOthers: false });
  });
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
