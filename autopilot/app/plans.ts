import { randomUUID } from 'node:crypto';
import type { PlanBody, SeenPlan } from '../../src/contract/autopilot/plans';
import { rankOf, type Plan } from '../../src/domain/schedules/plan';
import { requireVolumeOption, type LinkedRequest, type RequestContext } from '../access/authorize';
import { notYours, type Caller, type OwnPlayers } from '../access/callers';
import { visibleGroup } from '../access/group-access';
import {
  changeablePlan,
  missingTestOf,
  viewsOf,
  visiblePlan,
  volumeFieldOf,
  type PlanView,
} from '../access/plan-access';
import { invalid } from '../refusal';
import type { Storage } from '../storage/storage';
import { requireOneCoverage } from './coverage';
import { storePlan } from './store-plan';
import { wakeLinksOf } from './wake-links';

type Kind = Plan['kind'];
type Seen<K extends Kind> = Extract<SeenPlan, { kind: K }>;

function seenBy<K extends Kind>({ userId }: Caller, own: OwnPlayers) {
  const places = new Set(own.values());
  return (view: PlanView) => {
    const { plan: stored, ownPlayers, ownMissing, revision, isRunning, hasOthers } = view;
    const { reach, except, ...plan } = stored;
    return {
      ...plan,
      ...(rankOf(plan) === 'players'
        ? { players: ownPlayers, missing: ownMissing }
        : { players: [], missing: [], covered: ownPlayers }),
      ...(except && { except: except.filter((place) => places.has(place)) }),
      revision,
      isRunning,
      hasOthers,
      runBy: { name: view.authorName ?? null, isCaller: view.author === userId },
    } as Seen<K>;
  };
}

export async function listPlans<K extends Kind>(
  { caller, storage }: RequestContext,
  kind: K,
): Promise<Seen<K>[]> {
  const own = await caller.players();
  const plans = await storage.plans.beside(caller.userId, { kind });
  const views = await viewsOf(storage, caller, own, plans);
  return views.filter(({ isVisible }) => isVisible).map(seenBy<K>(caller, own));
}

/** The players that a plan names, if the caller is its author. They may name those whatever their list says. */
const authoredIn = (stored: Pick<PlanView, 'plan' | 'author'> | undefined, { userId }: Caller) =>
  new Set(
    stored?.author === userId && rankOf(stored.plan) === 'players' ? stored.plan.players : [],
  );

/** Nobody takes a player out of a plan without having seen it there. */
export async function withUnseenPlayers(
  storage: Storage,
  caller: Caller,
  own: OwnPlayers,
  { players, missing }: { players: string[]; missing: string[] },
  old: PlanView | undefined,
): Promise<string[]> {
  const [had, wereMissing] = [authoredIn(old, caller), new Set(missing)];
  const stranger = players.find((player) => !own.has(player) && !had.has(player));
  if (stranger) throw notYours(stranger);
  const isMissing = await missingTestOf(storage, caller.userId, own);
  const unseen = (old && rankOf(old.plan) === 'players' ? old.plan.players : []).filter((player) =>
    had.has(player) ? !own.has(player) || wereMissing.has(player) : isMissing(player),
  );
  const all = [...new Set([...players, ...unseen])];
  requireOneCoverage({ players: all });
  return all;
}

/** Adds a plan or, given an id, replaces that one. */
export async function savePlan<K extends Kind>(
  request: LinkedRequest,
  kind: K,
  body: PlanBody,
  id?: string,
): Promise<Seen<K> & { warnings?: string[] }> {
  const { caller, storage } = request;
  const { revision, move, missing = [], except = [], ...rest } = body;
  const { hasOthers, isRunning, covered, runBy, warnings: read, ...given } = rest;
  if (id !== undefined && revision === undefined)
    throw invalid('revision', 'revision is required.');
  requireOneCoverage(given, id !== undefined);
  const sent = { ...given, kind, id: id ?? randomUUID() } as Plan;
  requireVolumeOption(caller.user, volumeFieldOf(sent));
  const named = authoredIn(await storage.plans.byId(sent.id), caller);
  const own = await caller.players(sent.players.filter((player) => !named.has(player)));

  return storage.edit(async (edited) => {
    const old =
      id === undefined ? undefined : await changeablePlan(edited, caller, own, sent, revision);
    const isAsBefore = old && rankOf(old.plan) === rankOf(sent) && old.plan.group === sent.group;
    const plan = { ...sent };
    let author = caller.userId;
    if (rankOf(sent) === 'players')
      plan.players = await withUnseenPlayers(edited, caller, own, { ...sent, missing }, old);
    else {
      if (sent.group && !isAsBefore) await visibleGroup(request, edited, own, sent.group, 'group');
      const places = new Set(own.values());
      const unseen = (isAsBefore && old.plan.except?.filter((place) => !places.has(place))) || [];
      const left = [...except.filter((place) => places.has(place)), ...unseen];
      if (left.length) plan.except = left;
      if (isAsBefore) author = old.author;
    }
    const warnings = await storePlan(request, edited, own, plan, { old, author, move });
    const saved = seenBy<K>(caller, own)(await visiblePlan(edited, caller, own, plan));
    return { ...saved, ...(warnings.length > 0 && { warnings }) };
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
    const { plan } = await changeablePlan(edited, caller, own, { kind, id }, revision);
    await edited.plans.remove(plan.id);
    await wakeLinksOf(edited, plan.players);
  });
}
