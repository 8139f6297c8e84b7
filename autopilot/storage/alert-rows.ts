import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { type AlertSettings } from '../../src/domain/history/alerts';
import type { Told } from '../rules/incidents';
import { NO_ALERTS } from '../rules/recipients';
import type { Returns } from '../rules/room-incidents';
import type { Span } from '../rules/spans';
import { logOf } from './log-slices';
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

/** Each user's alerts, what those watch for and have told, and the key that signs their webhooks. */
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

  /** By player, the returns into a volume range that this user sees in the log of changes. */
  async returnsIntoRange(userId: string, [fromMs, toMs]: Span): Promise<Map<string, Returns>> {
    // The pattern is that of a partial index. SQLite keeps the order of a cross join, and so takes it.
    const { rows } = await sql<{ player: string; times: unknown; from_at: number }>`
      select log.player || '' as player, count(*) as times, min(log.at) as from_at from changes as log cross join tenures
      where log.body like '%"isIntoRange":true%' and log.at > ${fromMs} and log.at <= ${toMs}
      and tenures.player = log.player and tenures.user_id = ${userId} and ${logOf('changes', 'at').isVisible}
      group by 1`.execute(this.db);
    return new Map(
      rows.map((row) => [row.player, { times: Number(row.times), fromMs: row.from_at }]),
    );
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
