import { inChunks } from '../chunks';
import type { Database } from './tables';

/** The time zones that stores have of their own, by `placeKeyOf`. `HoursRows` adds the inherited ones. */
export class Zones {
  constructor(private readonly db: Database) {}

  async of(places: string[]): Promise<Map<string, string>> {
    const rows = await inChunks([...new Set(places)], (some) =>
      this.db.selectFrom('zones').selectAll().where('place', 'in', some).execute(),
    );
    return new Map(rows.map(({ place, time_zone }) => [place, time_zone]));
  }

  /** The zones of all the places where this user has had a player. */
  async usedBy(userId: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('tenures')
      .innerJoin('zones', 'zones.place', 'tenures.place')
      .select('time_zone')
      .distinct()
      .where('user_id', '=', userId)
      .execute();
    return rows.map(({ time_zone }) => time_zone);
  }

  async set(places: string[], timeZone: string): Promise<void> {
    await inChunks([...new Set(places)], (some) =>
      this.db
        .insertInto('zones')
        .values(some.map((place) => ({ place, time_zone: timeZone })))
        .onConflict((conflict) => conflict.column('place').doUpdateSet({ time_zone: timeZone }))
        .execute(),
    );
  }

  async remove(places: string[]): Promise<void> {
    await inChunks(places, (some) =>
      this.db.deleteFrom('zones').where('place', 'in', some).execute(),
    );
  }
}
