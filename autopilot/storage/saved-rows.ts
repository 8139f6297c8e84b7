import { savedKey, type Saved } from '../../src/domain/board/saved';
import type { Database } from './tables';

/** Each user's groups and scenes. */
export class SavedRows {
  constructor(private readonly db: Database) {}

  async of(userId: string): Promise<Saved[]> {
    const rows = await this.db
      .selectFrom('saved')
      .select('body')
      .where('user_id', '=', userId)
      .execute();
    return rows.map(({ body }) => JSON.parse(body) as Saved);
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
}
