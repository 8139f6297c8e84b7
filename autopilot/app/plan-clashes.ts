import { clashesOf, clashText } from '../../src/domain/schedules/clashes';
import { rankOf, type Plan } from '../../src/domain/schedules/plan';
import type { LinkedRequest } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import {
  obstacleToChange,
  requireMayDisplace,
  viewsOf,
  type PlanView,
} from '../access/plan-access';
import { storeNamesOf } from '../access/store-access';
import { inChunks } from '../chunks';
import { Refusal } from '../refusal';
import { movedMessage } from '../rules/plan-messages';
import { PLANS_AT_ONCE, type Choice } from '../storage/plans';
import type { Storage } from '../storage/storage';
import { nameOf } from './log-changes';
import { notify } from './notify';

interface Rivalry {
  view: PlanView;
  players: string[];
}

/** A plan that would be left with no store is paused, so that nothing is lost. */
async function moveOut(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  { view, players }: Rivalry,
): Promise<void> {
  const { plan, author, revision, ownPlayers } = view;
  const isPaused = players.length === ownPlayers.length;
  if (!isPaused && rankOf(plan) === 'players') await edited.plans.takeOut(view, new Set(players));
  else {
    const stores = players.flatMap((player) => own.get(player) ?? []);
    const except = [...new Set([...(plan.except ?? []), ...stores])];
    const changed = { ...plan, ...(isPaused ? { isPaused } : { except }) };
    await edited.plans.put({ ...view, plan: changed, revision: revision + 1 });
  }
  const { caller } = request;
  const link = author !== caller.userId && (await edited.links.of(author));
  if (!link) return;
  const message = movedMessage(plan, nameOf(caller.user), storeNamesOf(caller, players), isPaused);
  await notify({ ...request, storage: edited }, link, message);
}

/**
 * Refuses a clash with a running plan of equal rank or, with `move`, takes the players out of that.
 * `plan` has the caller's players alone.
 */
export async function settleClashes(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  plan: Plan,
  move: boolean,
): Promise<void> {
  const { caller } = request;
  const choice: Choice =
    plan.kind === 'event'
      ? { kind: 'event', between: [plan.start, plan.end] }
      : { kind: 'schedule' };
  const near = await viewsOf(edited, caller, own, await edited.plans.over(plan.players, choice));
  const rivalsAmong = (views: PlanView[]): Rivalry[] =>
    views.flatMap((view) =>
      clashesOf(plan, [{ ...view.plan, players: view.ownPlayers }]).map(({ players }) => ({
        view,
        players,
      })),
    );
  const rivals = await inChunks(near, rivalsAmong, PLANS_AT_ONCE);
  const idsOf = (some: Rivalry[]) => some.map(({ view }) => view.plan.id);

  // Read again, since those have only the players that they share with this plan.
  const whole = await edited.plans.byIds(
    idsOf(rivals.filter(({ view }) => view.isRunning && view.isVisible)),
  );
  const running = await inChunks(
    await viewsOf(edited, caller, own, whole),
    rivalsAmong,
    PLANS_AT_ONCE,
  );
  const canMove = running.every(({ view }) => !obstacleToChange(caller, view));
  if (running.length && !(move && canMove)) {
    const texts = running.map(({ view, players }) =>
      clashText({ rival: view.plan, players }, (player) => caller.namesOf(player).store),
    );
    if (!canMove) texts.push('You cannot take stores out of a plan that you may not change.');
    const field = plan.kind === 'event' ? 'start' : rankOf(plan);
    throw new Refusal('invalid', texts.join(' '), { field, reason: 'clash', canMove });
  }
  for (const rivalry of running) await moveOut(request, edited, own, rivalry);

  // A plan whose author has gone would otherwise take these players back if it ever ran again.
  const stopped = rivals.filter(({ view }) => !view.isRunning && rankOf(view.plan) === 'players');
  requireMayDisplace(
    caller,
    stopped.map(({ view }) => view),
  );
  const taken = new Set(plan.players);
  await inChunks(
    idsOf(stopped),
    async (ids) => {
      for (const stored of await edited.plans.byIds(ids)) await edited.plans.takeOut(stored, taken);
      return [];
    },
    PLANS_AT_ONCE,
  );
}
