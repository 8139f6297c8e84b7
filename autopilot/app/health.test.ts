import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { ZONE_DATA_VERSION } from '../../src/domain/schedules/zone-data';
import { openStorage } from '../storage/storage';
import { closing, HAS_POSTGRES, newPostgres } from '../testing/database';
import { startRig } from '../testing/rig';
import { smallDisk } from '../testing/small-disk';

it('names the release of its time-zone rules', async () => {
  const { as } = await startRig({ fleetSize: 1 });
  expect(await as(undefined).ok('GET /health')).toEqual({
    status: 'ok',
    zoneData: ZONE_DATA_VERSION,
  });
});

it('fails while the disk is full, tells a user so too, and recovers with nothing lost', async (test) => {
  const disk = smallDisk(test);
  const storage = await closing(openStorage({ folder: disk.path }));
  const rig = await startRig({ fleetSize: 1, given: { storage } });
  const user = rig.user();
  await user.link();
  const health = () => rig.as(undefined).call('GET /health');
  const setZone = () => user.call('PUT /link', { password: DEMO_PASSWORD, timeZone: 'Asia/Tokyo' });

  disk.fill();
  await expect(rig.runUntil('Mon 00:01')).rejects.toThrow('The disk is full.');
  const full = { status: 503, body: { message: 'The database cannot be used. The disk is full.' } };
  expect([await health(), await health(), await setZone()]).toMatchObject([full, full, full]);
  expect((await storage.links.all()).map(({ timeZone }) => timeZone)).toEqual(['UTC']);

  disk.makeRoom();
  expect([await health(), await setZone()]).toMatchObject([{ status: 200 }, { status: 200 }]);
  await rig.runUntil('Mon 00:02');
  expect((await sql`pragma integrity_check`.execute(storage.db)).rows).toEqual([
    { integrity_check: 'ok' },
  ]);
  expect(await storage.db.selectFrom('saved').selectAll().execute()).toEqual([]);
});

if (HAS_POSTGRES)
  it('fails while PostgreSQL takes no writes, as after a failover', async () => {
    const { url } = await newPostgres();
    const storage = await closing(openStorage({ url }));
    // For the pool's later connections, and for the one that it has.
    const readOnly = 'set default_transaction_read_only = on';
    await sql.raw(`alter database ${url.split('/').at(-1)} ${readOnly}`).execute(storage.db);
    await sql.raw(readOnly).execute(storage.db);
    await expect(storage.leases.renew('one', 0)).rejects.toThrow('read-only');
    expect(await storage.check()).toBe('It is read-only.');
  });
