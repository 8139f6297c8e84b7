import type { HeldSetting, PlayerStatus } from '../../src/contract/autopilot/players';
import { mayChangeVolume } from '../../src/domain/account/user';
import type { CommandKind } from '../../src/domain/playback/command';
import { isoOf } from '../../src/domain/schedules/autopilot';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { KINDS } from '../../src/domain/schedules/plan';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { inChunks } from '../chunks';
import { changedMeanwhile } from '../refusal';
import { AHEAD_MS, type Agenda } from '../rules/agenda';
import { backToSchedule } from '../rules/by-person';
import type { SettingState } from '../rules/setting-state';
import { onAnyWall } from '../storage/plans';
import { settingKey } from '../storage/setting-states';
import { agendaOf, PLANNED_AT_ONCE } from './agenda-of';
import { wakeLinksOf } from './wake-links';

function heldSetting(
  agenda: Agenda,
  runs: Occurrence[],
  kind: CommandKind,
  state: SettingState | undefined,
  nowMs: number,
): HeldSetting[] {
  const wanted = agenda.wanted(runs, kind, nowMs);
  if (!wanted || wanted.keeps) return [];
  const { name, value, untilMs, cause } = wanted;
  const current = state?.cause === cause ? state.target : undefined;
  // What a player cannot take is no target, and must not pass for one that is on its way.
  if (current?.status === 'missed') return [];
  return [
    {
      kind,
      name,
      value,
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
  { caller, storage, clock }: RequestContext,
  asked: string[] | undefined,
): Promise<{ players: PlayerStatus[] }> {
  const own = await caller.players();
  const players = asked?.filter((player) => own.has(player)) ?? [...own.keys()];
  const placeOf = (player: string) => own.get(player) ?? '';
  const times = await storage.hours.of(players.map(placeOf));
  const states = new Map(
    (await storage.settingStates.of(players)).map((stored) => [settingKey(stored), stored.state]),
  );
  const nowMs = clock.now();
  const plans = await storage.plans.over(players, {
    between: onAnyWall([nowMs, nowMs + AHEAD_MS]),
  });
  const agenda = await agendaOf(plans, nowMs, nowMs);
  const linkZones = new Map<string | undefined, string | undefined>();
  for (const author of new Set(plans.map((stored) => stored.author)))
    linkZones.set(author, (await storage.links.of(author))?.timeZone);

  function statusOf(player: string): PlayerStatus | [] {
    // A store that has no zone yet goes by the link that runs its plan.
    const { timeZone = linkZones.get(agenda.latestAuthorOf(player)), hours } =
      times.get(placeOf(player)) ?? {};
    if (!timeZone) return [];
    const runs = agenda.occurrences(player, { timeZone, hours, room: caller.namesOf(player).room });
    const next = agenda.next(runs);
    return {
      player,
      timeZone,
      settings: KINDS.flatMap((kind) =>
        heldSetting(agenda, runs, kind, states.get(settingKey({ player, kind })), nowMs),
      ),
      next: next ? { name: next.name, at: isoOf(next.fromMs) } : null,
    };
  }
  return { players: await inChunks(players, (some) => some.flatMap(statusOf), PLANNED_AT_ONCE) };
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
    if (!isDone) throw changedMeanwhile('Autopilot was just changing this player. Try again.');
    await wakeLinksOf(edited, players);
  });
}
