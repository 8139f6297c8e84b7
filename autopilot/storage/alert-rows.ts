import { randomUUID } from 'node:crypto';
import { type AlertSettings } from '../../src/domain/history/alerts';
import type { Miss, Told } from '../rules/incidents';
import { NO_ALERTS } from '../rules/recipients';
import { visibleTo, type Reader } from './access-periods';
import { inChunks, type Database } from './tables';

/** What a user's recipients have been sent. */
export interface AlertMemory {
  told: Record<string, Told>;
  /** The Monday of the latest report. */
  reportedWeek?: string;
}

export interface StoredAlerts {
  /** Zero before they are first saved. */
  revision: number;
  settings: AlertSettings;
  memory: AlertMemory;
}

/** Each user's alerts, and the missed steps that those may tell of. */
export class AlertRows {
  constructor(private readonly db: Database) {}

  async of(userId: string): Promise<StoredAlerts> {
    const row = await this.db
      .selectFrom('alerts')
      .selectAll()
      .where('user_id', '=', userId)
      .executeTakeFirst();
    return row
      ? {
          revision: row.revision,
          settings: JSON.parse(row.settings) as AlertSettings,
          memory: JSON.parse(row.memory) as AlertMemory,
        }
      : { revision: 0, settings: NO_ALERTS, memory: { told: {} } };
  }

  async put(userId: string, { revision, settings, memory }: StoredAlerts): Promise<void> {
    const row = { revision, settings: JSON.stringify(settings), memory: JSON.stringify(memory) };
    await this.db
      .insertInto('alerts')
      .values({ user_id: userId, ...row })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
      .execute();
  }

  async addMisses(misses: Miss[]): Promise<void> {
    await inChunks(misses, (some) =>
      this.db
        .insertInto('misses')
        .values(
          some.map(({ player, atMs, ...rest }) => ({
            player,
            at: atMs,
            id: randomUUID(),
            body: JSON.stringify(rest),
          })),
        )
        .execute(),
    );
  }

  /** Oldest first. */
  async missesSeenBy(reader: Reader): Promise<Miss[]> {
    const rows = await this.db
      .selectFrom('misses')
      .selectAll()
      .where(visibleTo(reader, 'misses', 'at'))
      .orderBy('at')
      .execute();
    return rows.map(({ player, at, body }) => ({
      ...(JSON.parse(body) as Miss),
      player,
      atMs: at,
    }));
  }

  async pruneMisses(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('misses').where('at', '<', beforeMs).execute();
  }
}
