import type { Settings } from '../options';
import { cycle } from './rows';
import { PLAYER_TYPE } from './tables';
import { districtName, MODELS, type PlayerPlan, type VenueBuilder } from './venues';

const { virtual, mobile, wsl } = PLAYER_TYPE;
const HOUR = 3600;

/** One inner list per location. Between them, they hold every state that a player can be in. */
const showcase = (): PlayerPlan[][] => [
  [
    { zoneName: 'Dining Room', locationZonePlayerId: 101, model: '05/08', volume: 87 },
    {
      zoneName: 'Patio',
      locationZonePlayerId: 102,
      model: '06/00',
      volume: 60,
      programme: { kind: 'mix', mixId: 1, shuffled: false, endsAt: null },
    },
  ],
  [
    { zoneName: 'Café', locationZonePlayerId: 103, playerTypeId: virtual, volume: 40 },
    { zoneName: 'Rooftop Bar', locationZonePlayerId: 104, model: 'Vortex86DX3', volume: 70 },
  ],
  [
    { zoneName: 'Lobby', locationZonePlayerId: 105, model: 'N2800', programme: { kind: 'none' } },
    {
      zoneName: 'Lounge',
      locationZonePlayerId: 106,
      model: 'D425',
      canSkip: false,
      canVote: false,
      canShuffle: false,
    },
  ],
  [
    { zoneName: 'Bakery', locationZonePlayerId: 107, model: 'D410', mixIds: [] },
    // Shares its foreign id with the first player. A skip names no type, so this one cannot skip.
    {
      zoneName: 'Food Truck',
      playerTypeId: mobile,
      contactId: 101,
      locationZonePlayerId: 108,
      canSkip: false,
    },
  ],
  [
    { zoneName: 'Tasting Room', playerTypeId: wsl, contactId: 109 },
    { zoneName: 'Events', playerTypeId: mobile, contactId: 110 },
  ],
  [
    { zoneName: 'Main Floor', locationZonePlayerId: 111, model: '06/00', offlineForS: 3 * HOUR },
    {
      zoneName: 'Kiosk',
      locationZonePlayerId: 112,
      playerTypeId: virtual,
      offlineForS: 200 * HOUR,
      isShutdown: true,
    },
    {
      zoneName: 'Garden',
      locationZonePlayerId: 113,
      model: 'D425',
      demoSignupStatusId: 4,
      programme: { kind: 'none' },
    },
  ],
];

export function seedManager(venues: VenueBuilder, { company, locations: count }: Settings): void {
  const locations = Array.from({ length: count }, (_, index) =>
    venues.location(`${company} ${districtName(index)}`, String(index + 1)),
  );
  const plans = showcase();
  plans.forEach((group, index) => {
    for (const plan of group) venues.player(cycle(locations, index), plan);
  });
  locations.slice(plans.length).forEach((location, index) => {
    venues.player(location, {
      zoneName: 'Main Floor',
      locationZonePlayerId: 10_001 + index,
      model: cycle(MODELS, index),
      offlineForS: index % 17 === 16 ? 2 * HOUR : undefined,
    });
  });
}
