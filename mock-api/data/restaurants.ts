import { cycle } from './rows';
import { MODELS, type VenueBuilder } from './venues';

const FIRST_FOREIGN_ID = 1101;

const STORES = {
  Harborside: ['Dining Room', 'Patio', 'Bar', 'Restrooms'],
  'Old Town': ['Dining Room', 'Patio'],
  Midtown: ['Dining Room', 'Bar'],
  Riverwalk: ['Dining Room', 'Patio'],
  Lakeview: ['Dining Room'],
  'Airport North': ['Dining Room'],
  'Airport South': ['Dining Room'],
};

/** A small chain whose rooms share their names, as rules for a chain need. */
export function seedRestaurants(venues: VenueBuilder): void {
  let id = FIRST_FOREIGN_ID;
  Object.entries(STORES).forEach(([district, rooms], index) => {
    const location = venues.location(`Copper Kettle ${district}`, String(index + 1));
    for (const zoneName of rooms)
      venues.player(location, {
        zoneName,
        locationZonePlayerId: id++,
        model: cycle(MODELS, id),
        volume: cycle([48, 56, 60], id),
      });
  });
}
