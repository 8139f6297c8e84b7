import { randomUUID } from 'node:crypto';
import { clashAmong } from '../../src/domain/schedules/clashes';
import { hoursWarnings } from '../../src/domain/schedules/hours-checks';
import { PLAN_LIMITS, rankOf, type Plan } from '../../src/domain/schedules/plan';
import { backwardRangeIn } from '../../src/domain/schedules/range-checks';
import type { LinkedRequest } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import type { PlanView } from '../access/plan-access';
import { sharedPlaces, storeNamesOf } from '../access/store-access';
import { invalid } from '../refusal';
import { comingAfter, limitProblem } from '../rules/plan-limits';
import type { Storage } from '../storage/storage';
import { nameOf } from './log-changes';
import { settleClashes } from './plan-clashes';
import { wakeLinksOf } from './wake-links';

/** What an author would have with this plan. A missing player counts towards no limit. */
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

/** When a colleague takes a plan over, its author keeps a copy for the missing players that did not go with it. */
async function leaveMissing({ plans }: Storage, old: PlanView, taken: Plan): Promise<void> {
  const gone = new Set(taken.players);
  const players = old.plan.players.filter((player) => old.missing.has(player) && !gone.has(player));
  if (players.length && rankOf(old.plan) === 'players')
    await plans.put({ ...old, plan: { ...old.plan, id: randomUUID(), players }, revision: 1 });
}

/** A store gets a default zone with its first plan, but not from a user who has only part of it. */
async function giveZone(request: LinkedRequest, edited: Storage, own: OwnPlayers, unset: string[]) {
  const shared = await sharedPlaces(request, edited, own, unset);
  const places = unset.filter((place) => !shared.has(place));
  const [had, zoned] = [
    await edited.hours.at('everyone', places),
    { timeZone: request.link.timeZone },
  ];
  const next = places.map((place) => {
    const settings = had.get(place);
    return [place, settings ? { ...settings, ...zoned } : zoned] as const;
  });
  await edited.hours.put('everyone', new Map(next));
}

interface Saving {
  old?: PlanView;
  /** Who is to run it. */
  author: string;
  move?: boolean;
}

/** Checks a plan's content, the limits and its clashes, and stores it. Gives its warnings. */
export async function storePlan(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  given: Plan,
  { old, author, move = false }: Saving,
): Promise<string[]> {
  const { caller, clock, link } = request;
  const plan = { ...given, players: await edited.plans.playersUnder(author, given) };
  const listed = { ...plan, players: plan.players.filter((player) => own.has(player)) };

  const [range, inside] = [
    backwardRangeIn(plan),
    plan.kind === 'schedule' && clashAmong(plan.blocks),
  ];
  if (range)
    throw invalid(
      range.field,
      `${range.text}, so nothing was saved for ${storeNamesOf(caller, listed.players) || 'it'}.`,
    );
  if (inside) throw invalid('blocks', inside);

  const places = [...new Set(listed.players.flatMap((player) => own.get(player) ?? []))];
  const times = await edited.hours.of(places);
  const zones = new Set(places.map((place) => times.get(place)?.timeZone ?? link.timeZone));
  const counts = await countsWith(plan, edited, author, own, clock.now());
  const problem = limitProblem(
    plan,
    counts,
    zones.size ? [...zones] : [link.timeZone],
    clock.now(),
  );
  if (problem) throw invalid(problem.field, problem.message);
  // A colleague's edit does not start a stopped plan, so that has no rank to clash with.
  const isRunning = author === caller.userId || old?.isRunning;
  if (isRunning && !plan.isPaused) await settleClashes(request, edited, own, listed, move);

  const unset = places.filter((place) => !times.get(place)?.timeZone);
  await giveZone(request, edited, own, unset);
  if (old && old.author !== author) await leaveMissing(edited, old, plan);
  if (plan.everyone && plan.kind === 'schedule') await edited.newStores.follow(author);
  await edited.plans.put({
    plan,
    author,
    authorName: author === caller.userId ? nameOf(caller.user) : old?.authorName,
    revision: (old?.revision ?? 0) + 1,
    savedAtMs: clock.now(),
    createdAtMs: old?.createdAtMs,
  });
  await wakeLinksOf(edited, [...plan.players, ...(old?.plan.players ?? [])]);

  const stores = listed.players.map((player) => ({
    name: caller.namesOf(player).store,
    hours: times.get(own.get(player) ?? '')?.hours,
  }));
  return hoursWarnings(plan, stores, clock.now());
}
