import { type AlertSettings } from '../../src/domain/history/alerts';
import type { Told } from '../rules/incidents';
import { NO_ALERTS } from '../rules/recipients';
import type { Database } from './tables';

/** What a user's recipients have been sent. */
export interface AlertMemory {
  told: Record<string, Told>;
  /** The off-plan rooms that each has been told of. */
  offPlan?: Record<string, string[]>;
  /** The Monday of the latest report. */
  reportedWeek?: string;
}

export interface StoredAlerts {
  /** Zero before they are first saved. */
  revision: number;
  settings: AlertSettings;
  memory: AlertMemory;
}

/** Each user's alerts, and what those have told. */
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
}
