import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { outageLineOf } from './outage-line';

const at = (locationId, isOffline) =>
  aPlayer({ locationId, ...(isOffline && { lastCheckin: null }) });

it.each([
  [[at('1', true), at('2', true), at('3')], '2 stores are offline'],
  [[at('1', true), at('1')], '1 player is offline'],
  [[at(null, true)], '1 player is offline'],
  [[at('1')], 'No player is offline'],
])('sums up outages: %#', (players, text) => expect(outageLineOf(players).text).toBe(text));
