import type { Storage } from '../../autopilot/storage/storage';
import { personas } from '../../mock-api/personas';
import type { World } from '../../mock-api/world';
import { isInstalled, type Player } from '../../src/domain/players/player';
import type { Plan } from '../../src/domain/schedules/plan';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import type { HoursSettings } from '../../src/domain/schedules/store-hours';
import { EVERY_DAY, WEEKDAYS, WEEKEND } from '../../src/domain/schedules/week';

interface Chain {
  hours: HoursSettings;
  groups: { id: string; name: string; players: Player[]; hours?: HoursSettings }[];
  plans: Plan[];
}

const daily = (start: string, end: string) => ({ week: [{ days: EVERY_DAY, start, end }] });
const CHRISTMAS = [{ date: '2026-12-25', yearly: true }];

const restaurants = (players: Player[], brunch?: string): Chain => ({
  hours: { ...daily('08:00', '23:00'), dates: CHRISTMAS },
  groups: [
    {
      id: 'demo-airports',
      name: 'Airports',
      players: players.filter(({ locationName }) => locationName.includes('Airport')),
      hours: daily('05:00', '00:00'),
    },
  ],
  plans: [
    {
      kind: 'schedule',
      id: 'demo-every-store',
      name: 'House sound',
      players: [],
      everyone: true,
      blocks: [{ name: 'Brunch', days: EVERY_DAY, start: 'open-30', end: '11:00', mix: brunch }],
      whenClosed: { muted: true },
      rooms: { Patio: { volume: 40 } },
      volumeRange: { min: 0, max: 70 },
    },
  ],
});

/** Its range is wide, so that the overview still has loud and quiet stores to find. */
const fleet = (players: Player[], brunch?: string): Chain => ({
  hours: { ...daily('06:00', '23:00'), dates: CHRISTMAS },
  groups: [
    { id: 'demo-pilot-stores', name: 'Pilot stores', players: players.slice(-60) },
    {
      id: 'demo-boston',
      name: 'Boston',
      players: players.filter(({ locationName }) => locationName.endsWith('Boston')),
      hours: daily('07:00', '22:00'),
    },
  ],
  plans: [
    {
      kind: 'schedule',
      id: 'demo-head-office',
      name: 'Head office',
      players: [],
      everyone: true,
      blocks: [],
      volumeRange: { min: 20, max: 85 },
    },
    {
      kind: 'schedule',
      id: 'demo-pilot',
      name: 'Pilot stores',
      players: [],
      group: 'demo-pilot-stores',
      blocks: [
        { name: 'Quiet hour', days: [2, 4], start: '09:00', end: '10:00', muted: true },
        { name: 'After work', days: WEEKDAYS, start: '17:00', end: '20:00', volume: 70 },
        { name: 'Weekend mornings', days: WEEKEND, start: 'open', end: '13:00', mix: brunch },
      ],
    },
  ],
});

const CHAINS: Partial<Record<string, typeof fleet>> = {
  [personas.restaurants.email]: restaurants,
  [personas.fleet.email]: fleet,
};

/** Stores a persona's zone and, for a chain, its hours and groups. Gives the chain's plans. */
export async function seedChain(
  { hours, groups, newStores }: Storage,
  world: World,
  { userId, email, timeZone }: Record<'userId' | 'email' | 'timeZone', string>,
  players: Player[],
): Promise<Plan[]> {
  const rooms = players.filter(({ typeId }) => isInstalled(typeId));
  const chain = CHAINS[email]?.(rooms, world.tables.mixes[0]?.name);
  const usual = { timeZone, ...chain?.hours };
  await hours.put('everyone', new Map(players.map((player) => [placeKeyOf(player), usual])));
  if (!chain) return [];
  await newStores.follow(userId);
  for (const { id, name, ...group } of chain.groups) {
    const stores = [...new Set(group.players.map(placeKeyOf))];
    await groups.put({ id, name, stores, author: userId, revision: 1 });
    if (group.hours) await hours.put('group', new Map([[id, group.hours]]));
  }
  return chain.plans;
}
