import type { SeenPlan } from '../../contract/autopilot/plans';
import { mayChangeVolume, type User } from '../account/user';
import type { MixesByZone } from '../board/bulk-plan';
import { playerKey, type Player } from '../players/player';
import { storeNameOf } from '../players/room-name';
import { alikeRooms, playersBy } from './alike-rooms';
import { areRivals, clashesOf, clashText, type Clash } from './clashes';
import { comingFor } from './coming';
import { mutedEvents } from './muted-events';
import type { RoomFacts } from './occurrences';
import { rankOf, RANKS, soundsOf, type Plan } from './plan';
import { planWarnings } from './plan-warnings';
import { dayHoursText } from './plan-wording';
import { isTargetFor, leftOutOf } from './preview';
import { remembered } from './remembered';
import { winningSchedule } from './room-runs';
import { instantOf } from './time-zone';
import { DAY_MINUTES, wallMinuteOf } from './wall-time';
import { wallTimeIn } from './wording';

/** More players than any user has. */
const BEYOND_OWN = 1_000_000;

export interface PreviewInput {
  /** With the players that it will cover. */
  plan: Plan;
  /** All that the user sees, each kind oldest first. */
  plans: SeenPlan[];
  /** All of the user's. */
  players: Player[];
  factsOf: (player: Player) => RoomFacts;
  user: User;
  /** Null until they have been read. */
  mixesByZone: MixesByZone | null;
  nowMs: number;
}

/** The running plans once this one is saved and its clashes are moved, oldest first. */
function lineUp(plan: Plan, plans: SeenPlan[], clashes: Clash[]): Plan[] {
  const lost = new Map(clashes.map(({ rival, players }) => [rival.id, new Set(players)]));
  const all = plans.flatMap((other): Plan | [] => {
    if (other.id === plan.id) return plan;
    if (!other.isRunning || other.isPaused) return [];
    const gone = lost.get(other.id);
    const players = gone ? other.players.filter((key) => !gone.has(key)) : other.players;
    return { ...other, players, reach: players.length + (other.hasOthers ? BEYOND_OWN : 0) };
  });
  return all.includes(plan) ? all : [...all, plan];
}

const placeOf = (plan: Plan) => RANKS.indexOf(rankOf(plan));

/** Of a room's plans, those that beat this one, and those that would run but for it. */
function standingOf(plan: Plan, plans: Plan[]): { above: Plan[]; below: Plan[] } {
  const others = plans.filter((other) => other !== plan);
  if (plan.kind === 'schedule') {
    const rival = winningSchedule(others);
    const rivals = rival ? [rival] : [];
    return winningSchedule(plans) === plan
      ? { above: [], below: rivals }
      : { above: rivals, below: [] };
  }
  const rivals = others.filter((other) =>
    areRivals({ ...plan, group: other.group, everyone: other.everyone }, other),
  );
  return {
    above: rivals.filter((other) => placeOf(other) < placeOf(plan)),
    below: rivals.filter((other) => placeOf(other) > placeOf(plan)),
  };
}

const mayChange = (plan: SeenPlan, user: User) =>
  !plan.hasOthers &&
  (mayChangeVolume(user) ||
    soundsOf(plan).every((one) => (one.volume ?? one.muted ?? one.volumeRange) === undefined));

/** All that the preview says of a plan. A paused one is shown as it would run. */
export function previewOf(input: PreviewInput) {
  const { plans, players, factsOf, user, mixesByZone, nowMs } = input;
  const plan = { ...input.plan, isPaused: false };
  const byKey = new Map(players.map((player) => [playerKey(player), player]));
  const covered = plan.players.flatMap((key) => byKey.get(key) ?? []);
  const ofPlayer = (read: (player: Player) => string, otherwise: string) => (key: string) => {
    const player = byKey.get(key);
    return player ? read(player) : otherwise;
  };

  const running = plans.filter(({ isRunning }) => isRunning);
  const clashes = clashesOf(plan, running);
  // Autopilot lets a paused plan clash.
  const refused = input.plan.isPaused ? [] : clashes;
  const canMove = refused.every(({ rival }) => mayChange(rival as SeenPlan, user));
  const all = lineUp(plan, plans, clashes);

  const rooms = alikeRooms(covered, all, factsOf);
  const standing = remembered((some: Plan[]) => standingOf(plan, some));
  const won = rooms.filter((one) => plan.kind === 'event' || !standing(one.plans).above.length);
  const reached = new Set(won.flatMap((alike) => alike.players));
  const zoneOf = ofPlayer((player) => factsOf(player).timeZone, 'UTC');

  /** Seven days in any room, from a date of its own. Without one, from now or the event's start. */
  function weekIn(player: Player, date = '') {
    const [facts, key] = [factsOf(player), playerKey(player)];
    const at = (wall: string) => instantOf(wallMinuteOf(wall), facts.timeZone);
    const startMs = date
      ? at(`${date}T00:00`)
      : Math.max(plan.kind === 'event' ? at(plan.start) : nowMs, nowMs);
    const wall = wallTimeIn(facts.timeZone, startMs);
    const own = all.filter((one) => one.players.includes(key));
    return {
      date: wall.slice(0, 10),
      timeZone: facts.timeZone,
      hours: dayHoursText(facts.hours, Math.floor(wallMinuteOf(wall) / DAY_MINUTES)),
      schedule: winningSchedule(own),
      coming: comingFor(own, facts, startMs, isTargetFor(player, mixesByZone ?? new Map())),
    };
  }

  return {
    clashes: refused.map((clash) => {
      const { name, players: had } = clash.rival;
      const text = clashText(clash, ofPlayer(storeNameOf, 'another store'));
      return canMove && clash.players.length === had.length
        ? `${text} Moving leaves “${name}” with no store, so it will be paused.`
        : text;
    }),
    canMove,
    outrankedBy: playersBy(rooms, (alike) => standing(alike.plans).above),
    displaces: playersBy(rooms, (alike) => standing(alike.plans).below),
    muted: mutedEvents(plan, won, nowMs),
    warnings: planWarnings(plan, covered, won, nowMs),
    leftOut: leftOutOf(
      plan,
      covered.filter((player) => reached.has(player)),
      user,
      mixesByZone,
      { zoneOf, nowMs },
    ),
    weekIn,
  };
}

export type Preview = ReturnType<typeof previewOf>;
