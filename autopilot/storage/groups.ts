import { sql } from 'kysely';
import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import type { Database } from './tables';

/** Each may have 5,000 stores. */
const GROUPS_AT_ONCE = 10;

export interface StoredGroup {
  id: string;
  name: string;
  /** Who saved it last. */
  author: string;
  revision: number;
  /** By `placeKeyOf`. */
  stores: string[];
}

/** The shared groups. */
export class Groups {
  constructor(private readonly db: Database) {}

  async byId(id: string): Promise<StoredGroup | undefined> {
    return (await this.byIds([id]))[0];
  }

  byIds(ids: string[]): Promise<StoredGroup[]> {
    const read = async (some: string[]) => {
      const rows = await this.db
        .selectFrom('store_groups')
        .select(['id', 'name', 'author', 'revision'])
        .where('id', 'in', some)
        .execute();
      const stores = groupBy(
        await this.db
          .selectFrom('group_stores')
          .selectAll()
          .where('group_id', 'in', some)
          .execute(),
        ({ group_id }) => group_id,
      );
      return rows.map((row) => ({
        ...row,
        stores: stores.get(row.id)?.map(({ place }) => place) ?? [],
      }));
    };
    return inChunks(ids, read, GROUPS_AT_ONCE);
  }

  /** This user's, and those with a store that they have had. */
  async beside(userId: string): Promise<StoredGroup[]> {
    const rows = await this.db
      .selectFrom('store_groups')
      .select('id')
      .where(({ eb, exists, selectFrom }) =>
        eb('author', '=', userId).or(
          exists(
            selectFrom('group_stores')
              .innerJoin('tenures', 'tenures.place', 'group_stores.place')
              .select('group_id')
              .whereRef('group_id', '=', 'store_groups.id')
              .where('user_id', '=', userId),
          ),
        ),
      )
      .execute();
    return this.byIds(rows.map(({ id }) => id));
  }

  async idsBy(author: string): Promise<string[]> {
    const own = this.db.selectFrom('store_groups').select('id').where('author', '=', author);
    return (await own.execute()).map(({ id }) => id);
  }

  async put({ id, stores, ...rest }: StoredGroup): Promise<void> {
    const row = { ...rest, size: stores.length };
    await this.db
      .insertInto('store_groups')
      .values(({ selectFrom }) => ({
        id,
        ...row,
        seq: selectFrom('store_groups').select(sql<number>`coalesce(max(seq), 0) + 1`.as('seq')),
      }))
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    // A store that stays keeps its row, which may say that it is sold.
    const [had, staying] = [new Set((await this.byId(id))?.stores), new Set(stores)];
    const own = this.db.deleteFrom('group_stores').where('group_id', '=', id);
    await inChunks(
      [...had].filter((place) => !staying.has(place)),
      (some) => own.where('place', 'in', some).execute(),
    );
    await inChunks(
      stores.filter((place) => !had.has(place)),
      (some) =>
        this.db
          .insertInto('group_stores')
          .values(some.map((place) => ({ group_id: id, place })))
          .execute(),
    );
  }

  /** In all groups but those of their buyers. They stay in them, since a sale may be a mistake. */
  async noteSold(places: string[], buyers: string[], atMs: number): Promise<void> {
    const kept = this.db.selectFrom('store_groups').select('id').where('author', 'in', buyers);
    const rows = this.db.updateTable('group_stores').set({ sold_at: atMs });
    await inChunks(places, (some) =>
      rows.where('place', 'in', some).where('group_id', 'not in', kept).execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('group_stores').where('group_id', '=', id).execute();
    await this.db.deleteFrom('store_groups').where('id', '=', id).execute();
  }
}
