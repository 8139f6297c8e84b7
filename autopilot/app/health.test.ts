import { expect, it } from 'vitest';
import { ZONE_DATA_VERSION } from '../../src/domain/schedules/zone-data';
import { startRig } from '../testing/rig';

it('names the release of its time-zone rules', async () => {
  const { as } = await startRig({ fleetSize: 1 });
  expect(await as(undefined).ok('GET /health')).toEqual({
    status: 'ok',
    zoneData: ZONE_DATA_VERSION,
  });
});
