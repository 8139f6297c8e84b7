import { randomUUID } from 'node:crypto';
import { mayChangeVolume, type User } from '../../src/domain/account/user';
import type { SeenPlan } from '../../src/domain/schedules/autopilot';
import { clashOf } from '../../src/domain/schedules/clashes';
import { PLAN_LIMITS, type Plan } from '../../src/domain/schedules/plan';
import { soundsOf } from '../../src/domain/schedules/preview';
import { instantOf, wallMinuteOf } from '../../src/domain/schedules/wall-time';
import { formatNumber } from '../../src/domain/shared/text';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { StoredPlan } from '../rules/stored-plan';
import type { Storage } from '../storage/storage';
import { PLAN_BODIES, revisionQuery } from './bodies';
import { invalid, parsed, Problem } from './problem';
import { steeringLink, wakeLinksOf, type Route, type Visit } from './route';

/** No wall clock is further behind UTC than this. */
const FURTHEST_BEHIND_MS = 12 * 3_600_000;

type Kind = Plan['kind'];

function seenBy(
  mine: ReadonlyMap<string, unknown>,
  { plan, revision, isRunning }: StoredPlan,
): SeenPlan {
  const players = plan.players.filter((player) => mine.has(player));
  return { ...plan, players, revision, isRunning, hasOthers: players.length < plan.players.length };
}

/** A plan that the caller may change, as it was when they read it. */
async function editable(
  { id, caller }: Visit,
  { plans }: Storage,
  kind: Kind,
  revision?: number,
): Promise<StoredPlan> {
  const stored = await plans.byId(id);
  const seen = stored?.plan.kind === kind && seenBy(await caller.players(), stored);
  if (!stored || !seen || !seen.players.length)
    throw new Problem(404, `There is no such ${kind}. It may have been deleted.`);

  if (seen.hasOthers) throw new Problem(403, `This ${kind} has players that are not yours.`);
  requirePermission(stored.plan, caller.user);
  if (revision !== undefined && revision !== stored.revision)
    throw new Problem(409, `Somebody has changed this ${kind} since you opened it.`, {
      code: 'changed',
    });
  return stored;
}

function requirePermission(plan: Plan, user: User): void {
  const sounds = soundsOf(plan);
  const field = (['volume', 'muted'] as const).find((name) =>
    sounds.some((sound) => sound[name] !== undefined),
  );
  if (field && !mayChangeVolume(user))
    throw new Problem(403, 'This account cannot change the volume, or mute.', { field });
}

async function requireRoom(
  { plans, zones }: Storage,
  plan: Plan,
  author: string,
  places: string[],
  nowMs: number,
) {
  const isComing = (other: Plan) =>
    other.kind === 'schedule' || wallMinuteOf(other.end) * MINUTE_MS > nowMs - FURTHEST_BEHIND_MS;
  const zoneNames = [...new Set((await zones.of(places)).values())];
  if (
    plan.kind === 'event' &&
    zoneNames.every((zone) => instantOf(wallMinuteOf(plan.end), zone) <= nowMs)
  )
    throw invalid('end', 'end has passed already, in every one of these stores.');

  const others = (await plans.by(author))
    .map((stored) => stored.plan)
    .filter((other) => other.id !== plan.id && isComing(other));
  const limit = PLAN_LIMITS[`${plan.kind}s`];
  if (others.filter(({ kind }) => kind === plan.kind).length >= limit)
    throw invalid(
      'name',
      `A user can have at most ${limit} ${plan.kind === 'event' ? 'coming events' : 'schedules'}.`,
    );
  if (new Set([plan, ...others].flatMap(({ players }) => players)).size > PLAN_LIMITS.players)
    throw invalid(
      'players',
      `A user can plan for at most ${formatNumber(PLAN_LIMITS.players)} players.`,
    );

  const rivals = await plans.over(plan.players);
  // A plan whose author has gone would otherwise hold on to these players for good.
  for (const stopped of rivals.filter((rival) => !rival.isRunning && clashOf(plan, [rival.plan])))
    await plans.takeOut(stopped, plan.players);
  const clash = clashOf(
    plan,
    rivals.flatMap((rival) => (rival.isRunning ? rival.plan : [])),
  );
  if (clash) throw invalid(clash.field, clash.message);
}

async function save(visit: Visit, kind: Kind, isNew: boolean): Promise<SeenPlan> {
  const { caller, storage, clock } = visit;
  const { revision, hasOthers, isRunning, ...given } = parsed<
    Record<string, unknown> & { revision?: number }
  >(PLAN_BODIES[kind], visit.body);
  if (!isNew && revision === undefined) throw invalid('revision', 'revision is required.');
  const plan = { ...given, kind, id: isNew ? randomUUID() : visit.id } as Plan;
  const link = await steeringLink(visit);
  requirePermission(plan, caller.user);
  const mine = await caller.owning(plan.players);
  const places = plan.players.flatMap((player) => mine.get(player) ?? []);

  return storage.edit(async (edited) => {
    const old = isNew ? null : await editable(visit, edited, kind, revision);
    await edited.zones.set(places, link.timeZone, { onlyIfUnset: true });
    await requireRoom(edited, plan, caller.userId, places, clock.now());
    const stored = {
      plan,
      author: caller.userId,
      revision: (old?.revision ?? 0) + 1,
      savedAtMs: clock.now(),
      isRunning: true,
    };
    await edited.plans.put(stored);
    await wakeLinksOf(edited, [...new Set([...plan.players, ...(old?.plan.players ?? [])])]);
    return seenBy(mine, stored);
  });
}

const routesFor = (kind: Kind): Route[] => [
  {
    endpoint: `GET /${kind}s`,
    async handle({ caller, storage }) {
      const mine = await caller.players();
      const plans = await storage.plans.over([...mine.keys()]);
      return {
        [`${kind}s`]: plans
          .filter(({ plan }) => plan.kind === kind)
          .map((stored) => seenBy(mine, stored)),
      };
    },
  },
  { endpoint: `POST /${kind}s`, status: 201, handle: (visit) => save(visit, kind, true) },
  { endpoint: `PUT /${kind}s/:id`, handle: (visit) => save(visit, kind, false) },
  {
    endpoint: `DELETE /${kind}s/:id`,
    status: 204,
    async handle(visit) {
      const { revision } = parsed(revisionQuery, visit.query);
      await steeringLink(visit);
      // Read here, so that no call to the API is made while the database is locked.
      await visit.caller.players();
      await visit.storage.edit(async (edited) => {
        const { plan } = await editable(visit, edited, kind, revision);
        await edited.plans.remove(plan.id);
        await wakeLinksOf(edited, plan.players);
      });
    },
  },
];

export const planRoutes = [...routesFor('schedule'), ...routesFor('event')];
