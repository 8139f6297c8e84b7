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
      .values({ id, ...row })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await this.db.deleteFrom('group_stores').where('group_id', '=', id).execute();
    await inChunks(stores, (some) =>
      this.db
        .insertInto('group_stores')
        .values(some.map((place) => ({ group_id: id, place })))
        .execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('group_stores').where('group_id', '=', id).execute();
    await this.db.deleteFrom('store_groups').where('id', '=', id).execute();
  }
}
