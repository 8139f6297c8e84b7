import { playerKey, type Player } from '../players/player';
import { groupBy } from '../shared/group-by';
import { nameKey } from '../shared/text';
import type { RoomFacts } from './occurrences';
import { soundsOf, type Plan } from './plan';
import { remembered } from './remembered';
import type { StoreHours } from './store-hours';

/** Rooms with equal facts and plans, which need working out only once. */
export interface AlikeRooms {
  players: Player[];
  /** Equal hours are one object, and a name that no plan uses is left out. */
  facts: RoomFacts;
  /** Oldest first. Rooms with the same plans share this array. */
  plans: Plan[];
}

export const roomNamesIn = (plan: Plan): string[] =>
  soundsOf(plan).flatMap(({ rooms = {} }) => Object.keys(rooms));

export function alikeRooms(
  players: Player[],
  plans: Plan[],
  factsOf: (player: Player) => RoomFacts,
): AlikeRooms[] {
  const indexesOf = new Map(players.map((player) => [playerKey(player), [] as number[]]));
  plans.forEach((plan, index) => plan.players.forEach((key) => indexesOf.get(key)?.push(index)));
  const named = new Set(plans.flatMap(roomNamesIn).map(nameKey));

  let count = 0;
  const plansAt = remembered(
    (indexes: number[]) => ({ id: count++, plans: indexes.flatMap((at) => plans[at] ?? []) }),
    String,
  );
  const firstOf = remembered(
    (hours?: StoreHours) => ({ id: count++, hours }),
    (hours) => JSON.stringify([hours?.week, hours?.dates]),
  );
  const hoursLike = remembered(firstOf);

  const rooms = players.map((player) => {
    const { timeZone, hours, room = '' } = factsOf(player);
    const [own, same] = [plansAt(indexesOf.get(playerKey(player)) ?? []), hoursLike(hours)];
    const name = named.has(nameKey(room)) ? nameKey(room) : '';
    return {
      player,
      key: `${own.id} ${same.id} ${timeZone} ${name}`,
      facts: { timeZone, hours: same.hours, room: name },
      plans: own.plans,
    };
  });
  return [...groupBy(rooms, ({ key }) => key).values()].flatMap((same) =>
    same.slice(0, 1).map(({ facts, plans }) => ({
      facts,
      plans,
      players: same.map(({ player }) => player),
    })),
  );
}

/** The players of all the rooms that give each answer. */
export function playersBy<Answer>(
  rooms: AlikeRooms[],
  answersOf: (alike: AlikeRooms) => Answer[],
): Map<Answer, Player[]> {
  const found = new Map<Answer, Player[]>();
  for (const alike of rooms)
    for (const answer of answersOf(alike)) {
      const players = found.get(answer) ?? [];
      players.push(...alike.players);
      found.set(answer, players);
    }
  return found;
}
