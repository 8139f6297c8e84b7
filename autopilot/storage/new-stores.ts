import { inChunks } from '../chunks';
import type { Database } from './tables';

/** Whose new stores inherit a default, and the stores that those users have yet to be told of. */
export class NewStores {
  constructor(private readonly db: Database) {}

  /** The user has set something for everyone, and so treats their list as one chain. */
  async follow(userId: string): Promise<void> {
    await this.db
      .insertInto('default_authors')
      .values({ user_id: userId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async isFollowed(userId: string): Promise<boolean> {
    const authors = this.db.selectFrom('default_authors').selectAll();
    return !!(await authors.where('user_id', '=', userId).executeTakeFirst());
  }

  async add(userId: string, places: string[]): Promise<void> {
    await inChunks(places, (some) =>
      this.db
        .insertInto('new_stores')
        .values(some.map((place) => ({ user_id: userId, place })))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  async of(userId: string): Promise<string[]> {
    const all = this.db.selectFrom('new_stores').select('place');
    return (await all.where('user_id', '=', userId).execute()).map(({ place }) => place);
  }

  async remove(userId: string, places: string[]): Promise<void> {
    const own = this.db.deleteFrom('new_stores').where('user_id', '=', userId);
    await inChunks(places, (some) => own.where('place', 'in', some).execute());
  }
}
