import type { NamedPlan } from '../../src/contract/autopilot/players';
import type { Occurrence, RoomFacts } from '../../src/domain/schedules/occurrences';
import { isByPass, rankOf } from '../../src/domain/schedules/plan';
import type { RequestContext } from '../access/authorize';
import { viewsOf } from '../access/plan-access';
import type { Context } from '../context';
import { AHEAD_MS } from '../rules/agenda';
import { LONGEST_PASS_EVENT_MS } from '../rules/pass-event';
import type { StoredPlan } from '../rules/stored-plan';
import { onAnyWall } from '../storage/plans';
import { agendaOf } from './agenda-of';

/** Gives a plan as the caller may be told of it. */
async function namerOf(
  { caller, storage }: RequestContext,
  places: ReadonlyMap<string, string>,
  plans: StoredPlan[],
) {
  const views = await viewsOf(storage, caller, places, plans);
  // Whoever runs a plan holds its group, so a caller who sees a running plan sees its group too.
  const ids = views.flatMap(({ plan, isVisible }) => (isVisible && plan.group) || []);
  const groups = new Map(
    (await storage.groups.byIds([...new Set(ids)])).map(({ id, name }) => [id, name]),
  );
  const named = new Map(
    views.map(({ plan, isVisible }): [string, NamedPlan] => [
      plan.id,
      {
        kind: plan.kind,
        rank: rankOf(plan),
        ...(isVisible
          ? { id: plan.id, name: plan.name, group: groups.get(plan.group ?? '') ?? null }
          : { id: null, name: null, group: null }),
        ...(isByPass(plan) && { kind: 'pass', id: null }),
      },
    ]),
  );
  return (planId: string) => named.get(planId) as NamedPlan;
}

/** The running plans over some players, each given with its `placeKeyOf`. */
export async function presentAgenda(
  { storage, clock }: Pick<Context, 'storage' | 'clock'>,
  places: ReadonlyMap<string, string>,
  roomNameOf: (player: string) => string,
) {
  const times = await storage.hours.of([...places.values()]);
  const nowMs = clock.now();
  const plans = (
    await storage.plans.over([...places.keys()], {
      between: onAnyWall([nowMs - LONGEST_PASS_EVENT_MS, nowMs + AHEAD_MS]),
      withPasses: true,
    })
  ).filter(({ isRunning, plan }) => isRunning && !plan.isPaused);
  const agenda = await agendaOf(plans, nowMs, nowMs);
  const linkZones = new Map<string | undefined, string | undefined>();
  for (const author of new Set(plans.map((stored) => stored.author)))
    linkZones.set(author, (await storage.links.of(author))?.timeZone);

  function roomOf(player: string): { facts: RoomFacts; runs: Occurrence[] } | null {
    // A store that has no zone yet goes by the link that runs its plan.
    const { timeZone = linkZones.get(agenda.latestAuthorOf(player)), hours } =
      times.get(places.get(player) ?? '') ?? {};
    if (!timeZone) return null;
    const facts = { timeZone, hours, room: roomNameOf(player) };
    return { facts, runs: agenda.occurrences(player, facts) };
  }
  return { plans, nowMs, agenda, roomOf };
}

/** Those over these of the caller's players, or over all of them. */
export async function presentPlans(request: RequestContext, asked?: string[]) {
  const { caller } = request;
  const [own, wanted] = [await caller.players(), asked && new Set(asked)];
  const players = wanted ? [...wanted].filter((player) => own.has(player)) : [...own.keys()];
  const places = new Map(players.map((player) => [player, own.get(player) ?? '']));
  const { plans, ...present } = await presentAgenda(
    request,
    places,
    (player) => caller.namesOf(player).room,
  );
  return { ...present, players, named: await namerOf(request, places, plans) };
}
