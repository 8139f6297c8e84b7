import { mayChangeVolume } from '../../src/domain/account/user';
import { isByPass, soundsOf, type Plan } from '../../src/domain/schedules/plan';
import { instantOf } from '../../src/domain/schedules/time-zone';
import { wallMinuteOf } from '../../src/domain/schedules/wall-time';
import { inChunks } from '../chunks';
import { changedMeanwhile, Refusal } from '../refusal';
import type { StoredPlan } from '../rules/stored-plan';
import { PLANS_AT_ONCE } from '../storage/plans';
import type { Storage } from '../storage/storage';
import { volumeRefusal } from './authorize';
import type { Caller, OwnPlayers } from './callers';

/** A plan as it stands towards one caller. */
export interface PlanView extends StoredPlan {
  /** The caller's, among those that it covers. */
  ownPlayers: string[];
  /** For its author, those that their list lacks. */
  ownMissing: string[];
  hasOthers: boolean;
  isVisible: boolean;
}

export const volumeFieldOf = (plan: Plan) =>
  (['volume', 'muted', 'volumeRange'] as const).find((name) =>
    soundsOf(plan).some((sound) => sound[name] !== undefined),
  );

/** Only a whole list makes a player missing, and not one that was cut short. */
export async function missingTestOf({ accessPeriods }: Storage, userId: string, own: OwnPlayers) {
  const missed = await accessPeriods.missingFrom(userId);
  return (player: string) => missed.has(player) && !own.has(player);
}

/** Its author sees it even if all of its players are missing. */
const authorsViewOf = (stored: StoredPlan, isMissing: (player: string) => boolean): PlanView => ({
  ...stored,
  ownPlayers: stored.plan.players.filter((player) => !isMissing(player)),
  ownMissing: stored.plan.players.filter(isMissing),
  hasOthers: false,
  isVisible: true,
});

/**
 * A plan covers only what its author still has. A store's buyer looks like a new colleague, so
 * both see only the plans that have run since it entered their list.
 */
export async function viewsOf(
  storage: Storage,
  { userId }: Caller,
  own: OwnPlayers,
  plans: StoredPlan[],
): Promise<PlanView[]> {
  const isAnyOthers = plans.some(({ author }) => author !== userId);
  const periods = isAnyOthers ? await storage.accessPeriods.of(userId) : [];
  const hidden = await storage.hiddenRanges.of(userId);
  const sinceOf = new Map(
    periods.map(({ player, notedAtMs }) => [
      player,
      Math.max(notedAtMs, ...(hidden.get(player) ?? []).map(([, toMs]) => toMs)),
    ]),
  );
  const zones = await storage.hours.zonesOf(isAnyOthers ? [...own.values()] : []);

  const isMissing = await missingTestOf(storage, userId, own);

  function viewOf(stored: StoredPlan): PlanView {
    const { plan, author, missing, isRunning, listedAtMs } = stored;
    if (author === userId) return authorsViewOf(stored, isMissing);
    // A stopped plan's author has no newer list, so a store that the caller has lost counts as closed.
    const covered = plan.players.filter(
      (player) => !missing.has(player) && (isRunning || !isMissing(player)),
    );
    const ownPlayers = covered.filter((player) => own.has(player));
    const ends = new Map<string, number>();
    function hasRunFor(player: string) {
      const zone = zones.get(own.get(player) ?? '') ?? 'UTC';
      const endMs =
        ends.get(zone) ??
        (plan.kind === 'event' ? instantOf(wallMinuteOf(plan.end), zone) : Infinity);
      ends.set(zone, endMs);
      // A stopped plan's author is known for a colleague only if their list has had the player since.
      return (
        Math.min(endMs, isRunning ? Infinity : listedAtMs) >= (sinceOf.get(player) ?? Infinity)
      );
    }
    return {
      ...stored,
      ownPlayers,
      hasOthers: ownPlayers.length < covered.length,
      ownMissing: [],
      isVisible: ownPlayers.some(hasRunFor),
    };
  }
  return inChunks(plans, (some) => some.map(viewOf), PLANS_AT_ONCE);
}

type Named = Pick<Plan, 'id'> & Partial<Pick<Plan, 'kind'>>;

export async function visiblePlan(
  storage: Storage,
  caller: Caller,
  own: OwnPlayers,
  { kind, id }: Named,
): Promise<PlanView> {
  const stored = (await storage.plans.byIds([id])).filter(
    ({ plan }) => (!kind || plan.kind === kind) && !isByPass(plan),
  );
  const [view] = await viewsOf(storage, caller, own, stored);
  if (view?.isVisible) return view;
  throw new Refusal('not-found', `There is no such ${kind ?? 'plan'}. It may have been deleted.`);
}

/** Why a caller who sees a plan may not change it. */
export const obstacleToChange = ({ user }: Caller, { plan, hasOthers }: PlanView) =>
  hasOthers
    ? new Refusal('forbidden', `This ${plan.kind} has rooms that are not yours.`)
    : volumeRefusal(user, volumeFieldOf(plan));

/** The plan of this id, if the caller may change or delete it, and it is still at this revision. */
export async function changeablePlan(
  storage: Storage,
  caller: Caller,
  own: OwnPlayers,
  named: Named,
  revision?: number,
): Promise<PlanView> {
  const view = await visiblePlan(storage, caller, own, named);
  const obstacle = obstacleToChange(caller, view);
  if (obstacle) throw obstacle;
  if (revision !== undefined && revision !== view.revision)
    throw changedMeanwhile(`Somebody has changed this ${view.plan.kind} since you opened it.`);
  return view;
}

/** To take players from a stopped plan is to change it. */
export function requireMayDisplace({ user }: Caller, stopped: PlanView[]): void {
  const obstacle = !mayChangeVolume(user) && stopped.find(({ plan }) => volumeFieldOf(plan));
  if (!obstacle) return;
  const name = obstacle.isVisible ? `“${obstacle.plan.name}”` : 'a plan that has stopped';
  throw new Refusal(
    'forbidden',
    `This would replace ${name}, which sets the volume or mutes, and this account cannot change those.`,
    { field: 'players' },
  );
}
