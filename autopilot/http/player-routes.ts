import { mayChangeVolume } from '../../src/domain/account/user';
import type { CommandKind } from '../../src/domain/playback/command';
import { isoOf, type HeldSetting, type PlayerStatus } from '../../src/domain/schedules/autopilot';
import { KINDS } from '../../src/domain/schedules/plan';
import { wantedAt, type Occurrence } from '../../src/domain/schedules/planner';
import { Agenda } from '../rules/agenda';
import { backToSchedule, isOpen, type SettingState } from '../rules/setting-state';
import { settingKey } from '../storage/setting-states';
import { logQuery, playersBody, statusQuery, zonesBody } from './bodies';
import { parsed, Problem } from './problem';
import { paged, readerOf, steeringLink, wakeLinksOf, type Route, type Visit } from './route';

function heldSetting(
  runs: Occurrence[],
  kind: CommandKind,
  state: SettingState | undefined,
  nowMs: number,
): HeldSetting[] {
  const wanted = wantedAt(runs, kind, nowMs);
  if (!wanted || wanted.keeps) return [];
  const { name, value, untilMs, cause } = wanted;
  const current = state?.cause === cause && !isOpen(state.step) ? state : undefined;
  return [
    {
      kind,
      name,
      value,
      until: isoOf(untilMs),
      then: wantedAt(runs, kind, untilMs)?.value ?? null,
      isByHand: current?.isByHand ?? false,
      confirmed: current?.confirmed?.value ?? null,
      confirmedAtS: current?.confirmed?.atS ?? 0,
    },
  ];
}

async function statuses({
  caller,
  storage,
  clock,
  query,
}: Visit): Promise<{ players: PlayerStatus[] }> {
  const mine = await caller.players();
  const players = parsed(statusQuery, query).players.filter((player) => mine.has(player));
  const placeOfPlayer = (player: string) => mine.get(player) ?? '';
  const zones = await storage.zones.of(players.map(placeOfPlayer));
  const settingStates = new Map(
    (await storage.settingStates.of(players)).map((stored) => [settingKey(stored), stored.state]),
  );
  const nowMs = clock.now();
  const agenda = new Agenda(await storage.plans.over(players), nowMs, nowMs);
  return {
    players: players.flatMap((player) => {
      const timeZone = zones.get(placeOfPlayer(player));
      if (!timeZone) return [];
      const runs = agenda.occurrences(player, timeZone);
      const [next] = runs
        .filter(({ fromMs }) => fromMs > nowMs)
        .sort((a, b) => a.fromMs - b.fromMs);
      return {
        player,
        timeZone,
        settings: KINDS.flatMap((kind) =>
          heldSetting(runs, kind, settingStates.get(settingKey({ player, kind })), nowMs),
        ),
        next: next ? { name: next.name, at: isoOf(next.fromMs) } : null,
      };
    }),
  };
}

export const playerRoutes: Route[] = [
  { endpoint: 'GET /status', handle: statuses },
  {
    endpoint: 'POST /resume',
    status: 204,
    async handle(visit) {
      const { players } = parsed(playersBody, visit.body);
      await steeringLink(visit);
      await visit.caller.owning(players);
      await visit.storage.edit(async (edited) => {
        const held = (await edited.settingStates.of(players)).filter(
          ({ kind }) => kind === 'mix' || mayChangeVolume(visit.caller.user),
        );
        const changes = held.map((stored) => ({ ...stored, state: backToSchedule(stored.state) }));
        if ((await edited.settingStates.save(changes)).size < changes.length)
          throw new Problem(409, 'Autopilot was just changing this player. Try again.', {
            code: 'changed',
          });
        await wakeLinksOf(edited, players);
      });
    },
  },
  {
    endpoint: 'GET /steps',
    async handle(visit) {
      const { player, page } = parsed(logQuery, visit.query);
      const reader = await readerOf(visit, player);
      const { rows, nextPage } = await paged(page, (...part) =>
        visit.storage.settingStates.steps(reader, ...part),
      );
      return { steps: rows, nextPage };
    },
  },
  {
    endpoint: 'GET /time-zones',
    async handle({ caller, storage }) {
      const mine = [...(await caller.players())];
      const zones = await storage.zones.of(mine.map(([, place]) => place));
      return {
        timeZones: Object.fromEntries(
          mine.flatMap(([player, place]) => (zones.has(place) ? [[player, zones.get(place)]] : [])),
        ),
      };
    },
  },
  {
    endpoint: 'PUT /time-zones',
    status: 204,
    async handle(visit) {
      const { players, timeZone } = parsed(zonesBody, visit.body);
      await steeringLink(visit);
      const mine = await visit.caller.owning(players);
      const places = new Set(players.flatMap((player) => mine.get(player) ?? []));
      await visit.storage.edit(async (edited) => {
        await edited.zones.set([...places], timeZone);
        await wakeLinksOf(
          edited,
          [...mine].flatMap(([player, place]) => (places.has(place) ? player : [])),
        );
      });
    },
  },
];
