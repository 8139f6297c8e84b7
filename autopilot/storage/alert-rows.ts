import { randomBytes } from 'node:crypto';
import { type AlertSettings } from '../../src/domain/history/alerts';
import type { Told } from '../rules/incidents';
import { NO_ALERTS } from '../rules/recipients';
import type { Database } from './tables';

/** What a user's recipients have been sent. */
export interface AlertMemory {
  told: Record<string, Told>;
  /** The off-plan rooms that each has been told of. */
  offPlan?: Record<string, string[]>;
  /** The clashes and the stopped plans that have been told of. */
  plans?: string[];
  /** The Monday of the latest report. */
  reportedWeek?: string;
}

export interface StoredAlerts {
  /** Zero before they are first saved. */
  revision: number;
  settings: AlertSettings;
  memory: AlertMemory;
}

/** Standard Webhooks' mark of a key, before its bytes in base64. */
export const KEY_PREFIX = 'whsec_';

const newKey = () => KEY_PREFIX + randomBytes(32).toString('base64');
const unsaved = (): StoredAlerts => ({ revision: 0, settings: NO_ALERTS, memory: { told: {} } });
const columnsOf = ({ revision, settings, memory }: StoredAlerts) => ({
  revision,
  settings: JSON.stringify(settings),
  memory: JSON.stringify(memory),
});

/** Each user's alerts, what those have told, and the key that signs their webhooks. */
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
      : unsaved();
  }

  async put(userId: string, stored: StoredAlerts): Promise<void> {
    const row = columnsOf(stored);
    await this.db
      .insertInto('alerts')
      .values({ user_id: userId, ...row })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
      .execute();
  }

  /** Made when it is first needed. It does not depend on the operator's secret, which can change. */
  async signingKeyOf(userId: string): Promise<string> {
    const row = await this.db
      .selectFrom('alerts')
      .select('signing_key')
      .where('user_id', '=', userId)
      .executeTakeFirst();
    if (row?.signing_key) return row.signing_key;
    // Of two that are made at once, the first stands.
    await this.db
      .insertInto('alerts')
      .values({ user_id: userId, ...columnsOf(unsaved()), signing_key: newKey() })
      .onConflict((conflict) =>
        conflict
          .column('user_id')
          .doUpdateSet({ signing_key: newKey() })
          .where('alerts.signing_key', 'is', null),
      )
      .execute();
    return this.signingKeyOf(userId);
  }

  async forgetSigningKey(userId: string): Promise<void> {
    await this.db
      .updateTable('alerts')
      .set({ signing_key: null })
      .where('user_id', '=', userId)
      .execute();
  }
}
