import type { Takeover } from '../../src/contract/autopilot/plan-ownership';
import { rankOf } from '../../src/domain/schedules/plan';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { changeablePlan, missingTestOf } from '../access/plan-access';
import { withUnseenPlayers } from './plans';
import { storePlan } from './store-plan';
import { wakeLinksOf } from './wake-links';

interface Confirmation {
  revision: number;
  move?: boolean;
}

export async function pausePlan(
  request: LinkedRequest,
  id: string,
  { isPaused, revision, move }: Confirmation & { isPaused: boolean },
) {
  const { caller, storage, clock } = request;
  const own = await caller.players();
  return storage.edit(async (edited) => {
    const old = await changeablePlan(edited, caller, own, { id }, revision);
    const plan = { ...old.plan, isPaused: isPaused || undefined };
    const saving = { old, author: old.author, move };
    if (!isPaused) return { warnings: await storePlan(request, edited, own, plan, saving) };
    // No limit or clash may keep a plan from stopping.
    await edited.plans.put({ ...old, plan, revision: old.revision + 1, savedAtMs: clock.now() });
    await wakeLinksOf(edited, plan.players);
    return { warnings: [] };
  });
}

export async function previewTakeover(
  { caller, storage }: RequestContext,
  id: string,
): Promise<Takeover> {
  const own = await caller.players();
  const { plan, ownPlayers, missing } = await changeablePlan(storage, caller, own, { id });
  const had = new Set(ownPlayers);
  const next = await storage.plans.playersUnder(caller.userId, plan);
  // Any other that it would lose is missing from its author's list, and so is not running now.
  const isMissing = await missingTestOf(storage, caller.userId, own);
  const lost = plan.players.filter((player) => isMissing(player) && !missing.has(player));
  const titles = new Map(
    (await storage.settingStates.of(lost)).flatMap(({ player, state }) =>
      state.room ? [[player, state.room.title]] : [],
    ),
  );
  return {
    adds: rankOf(plan) === 'players' ? [] : next.filter((one) => own.has(one) && !had.has(one)),
    drops: lost.map((player) => titles.get(player) ?? `Player ${player}`),
  };
}

export async function takeOver(
  request: LinkedRequest,
  id: string,
  { revision, move }: Confirmation,
) {
  const { caller, storage } = request;
  const own = await caller.players();
  return storage.edit(async (edited) => {
    const old = await changeablePlan(edited, caller, own, { id }, revision);
    const plan = { ...old.plan };
    if (rankOf(plan) === 'players') {
      const named = { players: old.ownPlayers, missing: old.ownMissing };
      plan.players = await withUnseenPlayers(edited, caller, own, named, old);
    }
    const saving = { old, author: caller.userId, move };
    return { warnings: await storePlan(request, edited, own, plan, saving) };
  });
}
