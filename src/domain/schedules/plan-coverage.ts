import type { SharedGroup } from '../../contract/autopilot/groups';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { isInstalled, playerKey, type Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { groupBy } from '../shared/group-by';
import { compareNaturally, nameKey } from '../shared/text';
import { rankOf, type Plan } from './plan';
import { placeKeyOf } from './planner';

type Coverage = Pick<Plan, 'players' | 'group' | 'everyone' | 'except'>;

/** What it takes to tell whom an edited plan covers. */
export interface Chain {
  players: Player[];
  groups: SharedGroup[];
  /** Absent for a new plan. */
  stored?: SeenPlan;
}

export const coversAlike = (a: Coverage, b: Coverage): boolean =>
  rankOf(a) === rankOf(b) && a.group === b.group;

/** The edit leaves a colleague running it. */
export const staysTheirs = (plan: Coverage, stored: SeenPlan): boolean =>
  rankOf(plan) !== 'players' && coversAlike(plan, stored) && !stored.runBy.isCaller;

/** The players that it will cover once it is saved. */
export function coveredBy(plan: Coverage, { players, groups, stored }: Chain): Player[] {
  const among = (keys: string[] = []) => {
    const wanted = new Set(keys);
    return (player: Player) => wanted.has(playerKey(player));
  };
  if (rankOf(plan) === 'players') return players.filter(among(plan.players));
  const left = new Set(plan.except);
  const rooms = players.filter((one) => isInstalled(one.typeId) && !left.has(placeKeyOf(one)));
  const isInGroup = among(groups.find(({ id }) => id === plan.group)?.players);
  const isReached = (player: Player) => !!plan.everyone || isInGroup(player);
  if (!stored || !staysTheirs(plan, stored)) return rooms.filter(isReached);
  const [isCovered, wasLeft] = [among(stored.players), new Set(stored.except)];
  return rooms.filter((one) => isCovered(one) || (wasLeft.has(placeKeyOf(one)) && isReached(one)));
}

/** The mobile and web players that a plan for a group or for every store passes over. */
export function passedOverBy(plan: Coverage, { players, groups }: Chain): Player[] {
  if (rankOf(plan) === 'players') return [];
  const inGroup = new Set(groups.find(({ id }) => id === plan.group)?.players);
  return players.filter(
    (one) => !isInstalled(one.typeId) && (plan.everyone || inGroup.has(playerKey(one))),
  );
}

/** The first room of each store. */
export const storesAmong = (players: Player[]): Player[] =>
  [...groupBy(players, placeKeyOf).values()].flatMap((rooms) => rooms.slice(0, 1));

export const storeNamesOf = (players: Player[]): string[] =>
  storesAmong(players).map(storeNameOf).sort(compareNaturally);

export interface RoomName {
  name: string;
  storeCount: number;
}

/** Whatever their letter case, the commonest first. */
export const roomNamesAmong = (players: Player[]): RoomName[] =>
  [...groupBy(players, (player) => nameKey(roomNameOf(player))).values()]
    .map((same) => ({
      name: same[0] ? roomNameOf(same[0]).trim() : '',
      storeCount: new Set(same.map(placeKeyOf)).size,
    }))
    .filter(({ name }) => name)
    .sort((a, b) => b.storeCount - a.storeCount || compareNaturally(a.name, b.name));
