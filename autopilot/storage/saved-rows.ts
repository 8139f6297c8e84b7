import { savedKey, type Saved } from '../../src/domain/board/saved';
import { inChunks } from '../chunks';
import type { Database } from './tables';

/** Each may have 5,000 players. */
const ITEMS_AT_ONCE = 20;

/** Each user's groups and scenes. */
export class SavedRows {
  constructor(private readonly db: Database) {}

  async keysOf(userId: string): Promise<string[]> {
    const rows = await this.own(userId).select('key').execute();
    return rows.map(({ key }) => key);
  }

  async of(userId: string): Promise<Saved[]> {
    const read = async (keys: string[]) =>
      (await this.own(userId).select('body').where('key', 'in', keys).execute()).map(
        ({ body }) => JSON.parse(body) as Saved,
      );
    return inChunks(await this.keysOf(userId), read, ITEMS_AT_ONCE);
  }

  async put(userId: string, item: Saved): Promise<void> {
    const body = JSON.stringify(item);
    await this.db
      .insertInto('saved')
      .values({ user_id: userId, key: savedKey(item), body })
      .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet({ body }))
      .execute();
  }

  async remove(userId: string, key: string): Promise<void> {
    await this.db
      .deleteFrom('saved')
      .where('user_id', '=', userId)
      .where('key', '=', key)
      .execute();
  }

  private own(userId: string) {
    return this.db.selectFrom('saved').where('user_id', '=', userId);
  }
}
