import type { Settings } from '../options';
import { BUSINESSES } from './businesses';
import { cycle } from './rows';
import { PLAYER_TYPE } from './tables';
import { districtName, MODELS, type PlayerPlan, type VenueBuilder } from './venues';

const { virtual, mobile, wsl } = PLAYER_TYPE;
const HOUR = 3600;
/** The only room of each further location is named as this one. */
const MAIN_ROOM = 10;
const UNRESTRICTED = { canSkip: true, canVote: true, canShuffle: true, mixIds: undefined };

/** One inner list per location. Between them, they hold every state that a player can be in. */
const showcase = (): Omit<PlayerPlan, 'zoneName'>[][] => [
  [
    { locationZonePlayerId: 101, model: '05/08', volume: 87 },
    {
      locationZonePlayerId: 102,
      model: '06/00',
      volume: 60,
      programme: { kind: 'mix', mixId: 1, shuffled: false, endsAt: null },
    },
  ],
  [
    { locationZonePlayerId: 103, playerTypeId: virtual, volume: 40 },
    { locationZonePlayerId: 104, model: 'Vortex86DX3', volume: 70 },
  ],
  [
    { locationZonePlayerId: 105, model: 'N2800', programme: { kind: 'none' } },
    {
      locationZonePlayerId: 106,
      model: 'D425',
      canSkip: false,
      canVote: false,
      canShuffle: false,
    },
  ],
  [
    { locationZonePlayerId: 107, model: 'D410', mixIds: [] },
    // Shares its foreign id with the first player. A skip names no type, so this one cannot skip.
    {
      playerTypeId: mobile,
      contactId: 101,
      locationZonePlayerId: 108,
      canSkip: false,
    },
  ],
  [
    { playerTypeId: wsl, contactId: 109 },
    { playerTypeId: mobile, contactId: 110 },
  ],
  [
    { locationZonePlayerId: 111, model: '06/00', offlineForS: 3 * HOUR },
    {
      locationZonePlayerId: 112,
      playerTypeId: virtual,
      offlineForS: 200 * HOUR,
      isShutdown: true,
    },
    {
      locationZonePlayerId: 113,
      model: 'D425',
      demoSignupStatusId: 4,
      programme: { kind: 'none' },
    },
  ],
];

export function seedManager(
  venues: VenueBuilder,
  { company, locations: count, kind, selling }: Settings,
): void {
  const { rooms, category } = BUSINESSES[kind];
  const locations = Array.from({ length: count }, (_, index) =>
    venues.location(`${company} ${districtName(index)}`, String(index + 1), category),
  );
  const plans = showcase();
  plans
    .flatMap((group, index) => group.map((plan) => ({ plan, location: cycle(locations, index) })))
    .forEach(({ plan, location }, room) =>
      venues.player(location, {
        zoneName: cycle(rooms, room),
        ...plan,
        ...(selling && plan.playerTypeId !== mobile && UNRESTRICTED),
      }),
    );
  locations.slice(plans.length).forEach((location, index) => {
    venues.player(location, {
      zoneName: cycle(rooms, MAIN_ROOM),
      locationZonePlayerId: 10_001 + index,
      model: cycle(MODELS, index),
      offlineForS: index % 17 === 16 ? 2 * HOUR : undefined,
    });
  });
}
