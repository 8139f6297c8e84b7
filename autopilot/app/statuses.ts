import type {
  HeldSetting,
  NamedPlan,
  PlayerStatus,
  SharedRange,
} from '../../src/contract/autopilot/players';
import { mayChangeVolume } from '../../src/domain/account/user';
import type { CommandKind } from '../../src/domain/playback/command';
import { isoOf } from '../../src/domain/schedules/autopilot';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { KINDS, soundsOf, type Plan } from '../../src/domain/schedules/plan';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { inChunks } from '../chunks';
import { changedMeanwhile } from '../refusal';
import type { Agenda } from '../rules/agenda';
import { backToSchedule } from '../rules/by-person';
import { rangeIn, scheduleReasons, settingReasons, type Present } from '../rules/reasons';
import type { SettingState } from '../rules/setting-state';
import { settingKey } from '../storage/setting-states';
import { PLANNED_AT_ONCE } from './agenda-of';
import { presentPlans } from './present-plans';
import { wakeLinksOf } from './wake-links';

/** A block's name is as private as its plan. */
const nameIn = (plan: NamedPlan, name: string) => (plan.name === null ? 'A plan' : name);

function heldSetting(
  agenda: Agenda,
  runs: Occurrence[],
  kind: CommandKind,
  state: SettingState | undefined,
  present: Present,
): HeldSetting[] {
  const wanted = agenda.wanted(runs, kind, present.nowMs);
  if (!wanted || wanted.keeps) return [];
  const { name, value, untilMs, cause } = wanted;
  const current = state?.cause === cause ? state.target : undefined;
  // What a player cannot take is no target, and must not pass for one that is on its way.
  if (current?.status === 'missed') return [];
  const reasons = settingReasons(runs, kind, wanted, present);
  return [
    {
      kind,
      name: nameIn(reasons.plan, name),
      value,
      ...reasons,
      until: isoOf(untilMs),
      then: agenda.wanted(runs, kind, untilMs)?.value ?? null,
      isByHand: current?.isByHand ?? false,
      isWaiting: !current?.reached && !current?.isByHand,
      confirmed: current?.reached?.value ?? null,
      confirmedAtS: current?.reached?.atS ?? 0,
    },
  ];
}

export async function readStatuses(
  request: RequestContext,
  asked: string[] | undefined,
): Promise<{ players: PlayerStatus[] }> {
  const present = await presentPlans(request, asked);
  const { players, agenda, roomOf, named } = present;
  const stored = await request.storage.settingStates.of(players);
  const states = new Map(stored.map((one) => [settingKey(one), one.state]));

  function statusOf(player: string): PlayerStatus | [] {
    const room = roomOf(player);
    if (!room) return [];
    const { runs, facts } = room;
    const next = agenda.next(runs);
    return {
      player,
      timeZone: facts.timeZone,
      settings: KINDS.flatMap((kind) =>
        heldSetting(agenda, runs, kind, states.get(settingKey({ player, kind })), present),
      ),
      next: next ? { name: nameIn(named(next.planId), next.name), at: isoOf(next.fromMs) } : null,
      ...scheduleReasons(agenda.plansFor(player), facts, present),
      range: rangeIn(runs, present),
    };
  }
  return { players: await inChunks(players, (some) => some.flatMap(statusOf), PLANNED_AT_ONCE) };
}

/** Far shorter than the statuses, since a chain's players share a few ranges. */
export async function listRanges(request: RequestContext): Promise<{ ranges: SharedRange[] }> {
  const present = await presentPlans(request);
  const [ranges, ranged] = [new Map<string, SharedRange>(), new Map<Plan, boolean>()];

  function hasRange(plan: Plan) {
    if (!ranged.has(plan))
      ranged.set(
        plan,
        soundsOf(plan).some(({ volumeRange }) => volumeRange),
      );
    return ranged.get(plan);
  }

  function add(player: string) {
    const room = present.agenda.plansFor(player).some(hasRange) && present.roomOf(player);
    const range = room && rangeIn(room.runs, present);
    if (!range) return;
    const key = JSON.stringify(range);
    const shared = ranges.get(key) ?? { ...range, players: [] };
    ranges.set(key, shared);
    shared.players.push(player);
  }
  await inChunks(present.players, (some) => some.map(add), PLANNED_AT_ONCE);
  return { ranges: [...ranges.values()] };
}

/** Back to schedule, in the settings that the caller may change. */
export async function resume({ caller, storage }: LinkedRequest, players: string[]): Promise<void> {
  await caller.players(players);
  await storage.edit(async (edited) => {
    const isDone = await edited.settingStates.update(players, (stored) =>
      stored.kind === 'mix' || mayChangeVolume(caller.user)
        ? { ...stored, state: backToSchedule(stored.state) }
        : stored,
    );
    if (!isDone) throw changedMeanwhile('Autopilot was just changing this room. Try again.');
    await wakeLinksOf(edited, players);
  });
}
