import { faker } from '@faker-js/faker/locale/en';
import type { Settings } from '../options';
import { cycle } from './rows';
import { PLAYER_TYPE, type Account, type Tables } from './tables';
import { cityName, MODELS, VenueBuilder, type PlayerPlan } from './venues';

const ZONE_NAMES = ['Sales Floor', 'Sales Floor', 'Café', 'Entrance', 'Garden Center'];

/** Something for the overview to find, by the store's place in each 400. */
const ODDITIES: Record<number, Partial<PlayerPlan>> = {
  213: { muted: true },
  233: { muted: true },
  253: { programme: { kind: 'none' } },
  273: { volume: 0 },
  246: { volume: 96 },
  346: { volume: 88 },
  319: { volume: 16 },
};

function hardwareOf(store: number): Partial<PlayerPlan> {
  const id = 100_000 + store;
  if (store % 50 === 0) return { playerTypeId: PLAYER_TYPE.wsl, contactId: id };
  if (store % 25 === 0) return { playerTypeId: PLAYER_TYPE.mobile, contactId: id };
  if (store % 5 === 0) return { playerTypeId: PLAYER_TYPE.virtual, locationZonePlayerId: id };
  return { locationZonePlayerId: id, model: cycle(MODELS, store) };
}

function conditionOf(store: number): Partial<PlayerPlan> {
  if (store % 100 === 63) return { offlineForS: 30 * 86_400, isShutdown: true };
  if (store % 100 === 37) return { demoSignupStatusId: 16, programme: { kind: 'none' } };
  if (store % 20 === 8) {
    const someTime = faker.number.int({ min: 1200, max: 200_000 });
    return { offlineForS: { 108: 1800, 168: 12 * 86_400 }[store % 200] ?? someTime };
  }
  const oddity = ODDITIES[store % 400];
  if (oddity) return oddity;
  if (store % 20 === 11) {
    return { programme: { kind: 'mix', mixId: 2, shuffled: false, endsAt: null } };
  }
  return store % 10 === 4 ? { mixIds: [2, 5] } : {};
}

/** One store per player. Traits follow the store number, so any size has the same proportions. */
export function seedFleet(tables: Tables, account: Account, settings: Settings, now: number): void {
  faker.seed(settings.seed);
  const venues = new VenueBuilder(tables, account, now);
  for (let store = 1; store <= settings.fleetSize; store++) {
    const name = `Fernway Market ${store}, ${cityName(tables.locations.length)}`;
    venues.player(venues.location(name, String(store)), {
      zoneName: faker.helpers.arrayElement(ZONE_NAMES),
      ...hardwareOf(store),
      ...conditionOf(store),
    });
  }
}
