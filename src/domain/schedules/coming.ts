import { canTake, type CommandKind } from '../playback/command';
import { playerKey, type Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { DAY_MS } from '../shared/time-units';
import type { Occurrence } from './occurrences';
import { soundsOf, type DatedEvent, type Plan, type StoreClocks, type Value } from './plan';
import { boundariesAfter, wantedAt } from './planner';
import { runsInRoom } from './room-runs';
import { instantOf } from './time-zone';
import { wallMinuteOf } from './wall-time';
import { valueText } from './wording';

const WEEK_MS = 7 * DAY_MS;
const SHOWN_KINDS: CommandKind[] = ['mix', 'volume', 'mute'];

type Window = [fromMs: number, toMs: number];

/** A time in which a room's plans want one thing of each setting. */
export interface Stretch {
  fromMs: number;
  /** Null for one that lasts more than a week. */
  toMs: number | null;
  /** As "Jazz, Volume 70%, for Party · Muted, for Night". */
  text: string;
}

/** What is left of an event. Null once it has ended. */
function restOf({ start, end }: DatedEvent, zone: string, nowMs: number): Window | null {
  const fromMs = Math.max(instantOf(wallMinuteOf(start), zone), nowMs);
  const toMs = instantOf(wallMinuteOf(end), zone);
  return fromMs < toMs ? [fromMs, toMs] : null;
}

const runsIn = (plans: Plan[], zone: string, window: Window): Occurrence[] =>
  runsInRoom(plans, { timeZone: zone }, ...window);

const changesIn = (runs: Occurrence[], [fromMs, toMs]: Window): number[] => [
  fromMs,
  ...boundariesAfter(runs, fromMs).filter((ms) => ms < toMs),
];

/**
 * What one room will do in the next seven days, or in those from an event's start, by the planner
 * that Autopilot runs. A value that the player cannot take is left out.
 */
export function comingFor(
  player: string,
  plan: Plan,
  others: Plan[],
  { zoneOf, nowMs }: StoreClocks,
  takes: (kind: CommandKind, value: Value) => boolean,
): Stretch[] {
  const zone = zoneOf(player);
  const plans = [
    plan,
    ...others.filter(({ id, players }) => id !== plan.id && players.includes(player)),
  ];
  const [startMs = nowMs] = (plan.kind === 'event' && restOf(plan, zone, nowMs)) || [];
  // The last stretch may go on past the week.
  const known: Window = [startMs, startMs + 2 * WEEK_MS];
  const runs = runsIn(plans, zone, known);

  function textAt(atMs: number): string {
    const wishes = SHOWN_KINDS.flatMap((kind) => {
      const wanted = wantedAt(runs, kind, atMs);
      return wanted && takes(kind, wanted.value) ? wanted : [];
    });
    return [...groupBy(wishes, ({ name, keeps }) => `${keeps ? 'once, ' : ''}for ${name}`)]
      .map(([cause, some]) => [...some.map(({ value }) => valueText(value)), cause].join(', '))
      .join(' · ');
  }

  const changes = changesIn(runs, known)
    .map((fromMs) => ({ fromMs, text: textAt(fromMs) }))
    .filter(({ text }, index, all) => text !== all[index - 1]?.text);
  return changes
    .map((change, index) => ({ ...change, toMs: changes[index + 1]?.fromMs ?? null }))
    .filter(({ fromMs, text }) => text && fromMs < startMs + WEEK_MS);
}

const mutes = (plan: Plan) => soundsOf(plan).some(({ muted }) => muted);

/** It is meant to be heard, and leaves the mute to other plans. */
const isExposed = (plan: Plan): plan is DatedEvent =>
  plan.kind === 'event' && !plan.keeps && plan.muted === undefined;

const mayOverlap = (plan: Plan, { start, end }: DatedEvent) =>
  plan.kind === 'schedule' || (plan.start < end && start < plan.end);

/** Each event that this plan mutes, or the plan itself where another mutes it, with the rooms. */
export function silencedEvents(
  plan: Plan,
  others: Plan[],
  players: Player[],
  { zoneOf, nowMs }: StoreClocks,
): Map<DatedEvent, Player[]> {
  const all = [plan, ...others.filter(({ id }) => id !== plan.id)];
  const events = (mutes(plan) ? all : [plan]).filter(isExposed);
  const plansOf = groupBy(
    all
      .filter((one) => soundsOf(one).some(({ muted }) => muted !== undefined))
      .filter((one) => events.some((event) => mayOverlap(one, event)))
      .flatMap((one) => one.players.map((player) => ({ player, one }))),
    ({ player }) => player,
  );
  // Rooms with the same zone and the same plans that set the mute are worked out once.
  const alike = groupBy(
    players
      .filter((player) => canTake('mute', player))
      .map((player) => ({
        player,
        key: playerKey(player),
        plans: plansOf.get(playerKey(player))?.map(({ one }) => one) ?? [],
      })),
    ({ key, plans }) => [zoneOf(key), ...plans.map(({ id }) => id)].join(),
  );

  function isSilenced(event: DatedEvent, setters: Plan[], zone: string): boolean {
    const left = restOf(event, zone, nowMs);
    if (!left) return false;
    const plans = setters.filter((one) => mayOverlap(one, event));
    const dated = plans.filter(({ kind }) => kind === 'event');
    // The blocks repeat, so a week from each change among the events shows all there is.
    return changesIn(runsIn(dated, zone, left), left).some((fromMs) => {
      const window: Window = [fromMs, Math.min(fromMs + WEEK_MS, left[1])];
      const runs = runsIn(plans, zone, window);
      return changesIn(runs, window).some((atMs) => {
        const wanted = wantedAt(runs, 'mute', atMs);
        return wanted?.value === true && (event === plan || wanted.planId === plan.id);
      });
    });
  }

  const pairs = events.map((event): [DatedEvent, Player[]] => {
    const covered = new Set(event.players);
    const rooms = [...alike.values()].flatMap((same) => {
      const some = same.filter(({ key }) => covered.has(key));
      const [first] = some;
      return first && isSilenced(event, first.plans, zoneOf(first.key)) ? some : [];
    });
    return [event, rooms.map(({ player }) => player)];
  });
  return new Map(pairs.filter(([, rooms]) => rooms.length));
}
