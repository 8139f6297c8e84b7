import type { Database } from './tables';

interface Restore {
  backupAtMs: number;
  /** Null until its user has been told. */
  toldAtMs: number | null;
}

/** For each link that came from a backup, how old that was. */
export class Restores {
  constructor(private readonly db: Database) {}

  async noteForAllLinks(backupAtMs: number): Promise<void> {
    await this.db.deleteFrom('restores').execute();
    for (const { user_id } of await this.db.selectFrom('links').select('user_id').execute())
      await this.db.insertInto('restores').values({ user_id, backup_at: backupAtMs }).execute();
  }

  async of(userId: string): Promise<Restore | undefined> {
    return this.db
      .selectFrom('restores')
      .select(['backup_at as backupAtMs', 'told_at as toldAtMs'])
      .where('user_id', '=', userId)
      .executeTakeFirst();
  }

  async untoldUsers(): Promise<string[]> {
    const untold = this.db.selectFrom('restores').select('user_id').where('told_at', 'is', null);
    return (await untold.execute()).map(({ user_id }) => user_id);
  }

  async noteTold(userId: string, nowMs: number): Promise<void> {
    await this.db
      .updateTable('restores')
      .set({ told_at: nowMs })
      .where('user_id', '=', userId)
      .execute();
  }
}
