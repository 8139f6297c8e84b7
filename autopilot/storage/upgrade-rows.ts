import { sql } from 'kysely';
import type { Database } from './tables';
import { upgradeHolds } from './upgrade-holds';

/** Database 0002 does not say when lists were read. All count as read last, so that colleagues stay colleagues. */
const FILL_LISTS = `insert into lists (user_id, listed_at)
  select distinct user_id, (select max(noted_at) from tenures) from tenures
  where user_id not in (select user_id from lists)`;

/** Brings the rows of database 0002, or of its export, to the form of 0003. */
export async function upgradeRows(db: Database): Promise<void> {
  await sql.raw(FILL_LISTS).execute(db);
  await upgradeHolds(db);
}
