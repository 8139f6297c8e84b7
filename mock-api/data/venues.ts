import { faker } from '@faker-js/faker/locale/en';
import { startRotation } from '../simulator/rotation';
import { cycle, FIRST_ID } from './rows';
import { PLAYER_TYPE, type Account, type Location, type Player, type Tables } from './tables';

export const MODELS = ['05/08', '06/00', 'Vortex86DX3', 'N2800', 'D425', 'D410'];

const DISTRICTS =
  'Harborside, Old Town, Midtown, Riverwalk, Union Square, Lakeview, Arts District, Northgate, Canal Street, Hillcrest, Market Hall, Westend, Cedar Park, Airport, University, Foundry Row, Bayfront, Mill Quarter, Southbank, Plaza Peñón'.split(
    ', ',
  );
const CITIES = [
  { city: 'Portland', state: 'OR', postal: '97209' },
  { city: 'Boston', state: 'MA', postal: '02134' },
  { city: 'Austin', state: 'TX', postal: '78702' },
  { city: 'Denver', state: 'CO', postal: '80205' },
  { city: 'Madison', state: 'WI', postal: '53703' },
  { city: 'San José', state: 'CA', postal: '95112' },
  { city: 'Savannah', state: 'GA', postal: '31401' },
];

export const districtName = (index: number): string =>
  DISTRICTS[index] ?? `${faker.person.lastName()} ${cycle(['Street', 'Square', 'Park'], index)}`;

export const cityName = (index: number): string => cycle(CITIES, index).city;

export interface PlayerPlan extends Partial<Player> {
  zoneName: string;
  demoSignupStatusId?: number;
  offlineForS?: number;
  mixIds?: number[];
}

/** Adds one account's locations and players to the tables. */
export class VenueBuilder {
  constructor(
    private readonly tables: Tables,
    private readonly account: Account,
    private readonly now: number,
  ) {}

  location(name: string, storeNumber: string, category = 'Restaurant'): Location {
    const { locations } = this.tables;
    const location = {
      id: FIRST_ID.location + locations.length,
      accountId: this.account.id,
      storeNumber,
      details: {
        name,
        category,
        address_1: `${faker.number.int({ min: 10, max: 990 })} ${faker.person.lastName()} Avenue`,
        address_2: '',
        ...cycle(CITIES, locations.length),
        country: 'US',
        phone: `555-01${String(locations.length % 100).padStart(2, '0')}`,
        contact_first_name: this.account.firstName,
        contact_last_name: this.account.lastName,
        contact_email: this.account.email,
        contact_role: 'GM',
      },
    };
    locations.push(location);
    return location;
  }

  /** Every player gets a zone to itself. */
  player(location: Location, plan: PlayerPlan): void {
    const { zoneName, demoSignupStatusId, offlineForS, mixIds, ...traits } = plan;
    const { zones, players, mixes } = this.tables;
    const zoneId = FIRST_ID.zone + zones.length;
    zones.push({
      id: zoneId,
      accountId: this.account.id,
      locationId: location.id,
      name: zoneName,
      stationCode: `STN${zoneId}`,
      demoSignupStatusId: demoSignupStatusId ?? null,
      mixIds: mixIds ?? mixes.map((mix) => mix.id),
    });

    const player: Player = {
      id: players.length + 1,
      accountId: this.account.id,
      zoneId,
      playerTypeId: PLAYER_TYPE.physical,
      locationZonePlayerId: null,
      contactId: null,
      model: null,
      version: cycle(['5.4.2', '5.4.2', '5.3.9', '5.4.0'], players.length),
      startedUpAt: this.now - faker.number.int({ min: 30, max: 900 }) * 86_400,
      online: offlineForS === undefined,
      lastCheckin: Math.floor(this.now - (offlineForS ?? faker.number.int(50))),
      isShutdown: false,
      ignoresCommands: false,
      canSkip: true,
      canVote: true,
      canShuffle: true,
      volume: faker.number.int({ min: 10, max: 20 }) * 4,
      muted: false,
      programme: { kind: 'daily' },
      cursor: faker.number.int(10_000),
      current: null,
      history: [],
      queue: [],
      ...traits,
    };
    // Early in the track, so that it does not change under a test that has just reset the mock.
    startRotation(this.tables, player, player.lastCheckin - faker.number.int({ min: 10, max: 30 }));
    players.push(player);
  }
}
