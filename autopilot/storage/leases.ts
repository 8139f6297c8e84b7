import { inChunks } from '../chunks';
import { linkOf, type Link } from './links';
import type { Database } from './tables';

const LEASE_MS = 30_000;

/** Which instance works each link. */
export class Leases {
  /** Instances that were last seen in the future, and since when each has shown that same time. */
  private ahead = new Map<string, { seenAtMs: number; sinceMs: number }>();

  constructor(
    private readonly db: Database,
    private readonly isShared: boolean,
  ) {}

  /** Keeps or takes this instance's even share of the links. One past its share is left to run out. */
  async renew(owner: string, nowMs: number): Promise<Link[]> {
    await this.dropFutureLeases(owner, nowMs);
    return this.db.transaction().execute(async (db) => {
      await db
        .insertInto('instances')
        .values({ id: owner, seen_at: nowMs })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: nowMs }))
        .execute();
      const instances = await db
        .selectFrom('instances')
        .select('id')
        .where('seen_at', '>', nowMs - LEASE_MS)
        .execute();
      const working = db.selectFrom('links').select('user_id').where('status', '!=', 'refused');
      const free = working
        .where((eb) => eb('owner', '=', owner).or('lease_until', '<=', nowMs))
        .orderBy((eb) => eb('owner', '=', owner), 'desc')
        .orderBy('user_id')
        .limit(Math.ceil((await working.execute()).length / instances.length));
      const ids = (await (this.isShared ? free.forUpdate().skipLocked() : free).execute()).map(
        (row) => row.user_id,
      );
      const rows = await inChunks(ids, (some) =>
        db
          .updateTable('links')
          .set({ owner, lease_until: nowMs + LEASE_MS })
          .where('user_id', 'in', some)
          .returningAll()
          .execute(),
      );
      return rows.map(linkOf);
    });
  }

  /** How many are running. One that was killed counts until its leases have run out. */
  async instanceCount(nowMs: number): Promise<number> {
    const instances = await this.db.selectFrom('instances').select('seen_at').execute();
    return instances.filter(({ seen_at: seenAtMs }) => Math.abs(nowMs - seenAtMs) < LEASE_MS)
      .length;
  }

  async release(owner: string): Promise<void> {
    await this.db
      .updateTable('links')
      .set({ owner: '', lease_until: 0 })
      .where('owner', '=', owner)
      .execute();
    await this.db.deleteFrom('instances').where('id', '=', owner).execute();
  }

  /** For a database that no other process can have open. */
  async forgetAll(): Promise<void> {
    await this.db.updateTable('links').set({ owner: '', lease_until: 0 }).execute();
    await this.db.deleteFrom('instances').execute();
  }

  /** After a clock has gone back, a lease would otherwise last until the time that it once showed. */
  private async dropFutureLeases(owner: string, nowMs: number): Promise<void> {
    const instances = await this.db
      .selectFrom('instances')
      .selectAll()
      .where('seen_at', '>', nowMs + LEASE_MS)
      .execute();
    const before = this.ahead;
    this.ahead = new Map();
    for (const { id, seen_at: seenAtMs } of instances) {
      const known = before.get(id);
      const sinceMs = known?.seenAtMs === seenAtMs ? Math.min(known.sinceMs, nowMs) : nowMs;
      if (id === owner)
        await this.db
          .updateTable('links')
          .set({ lease_until: nowMs + LEASE_MS })
          .where('owner', '=', owner)
          .execute();
      // One that still renews is alive, whatever its clock says.
      else if (nowMs - sinceMs >= LEASE_MS) await this.release(id);
      else this.ahead.set(id, { seenAtMs, sinceMs });
    }
  }
}
