import { sql } from 'kysely';
import type { Plan } from '../../src/domain/schedules/plan';
import { inChunks } from '../chunks';
import { columnsOf } from './plans';
import type { Database } from './tables';
import { upgradeHolds } from './upgrade-holds';

/** Database 0002 does not say when lists were read. All count as read last, so that colleagues stay colleagues. */
const FILL_LISTS = `insert into lists (user_id, listed_at)
  select distinct user_id, (select max(noted_at) from tenures) from tenures
  where user_id not in (select user_id from lists)`;

/** A plan is found by way of its author's access periods, and one from database 0001 may have none. */
async function upgradePlans(db: Database): Promise<void> {
  for (const { id } of await db.selectFrom('plans').select('id').orderBy('saved_at').execute()) {
    const { author, saved_at, body } = await db
      .selectFrom('plans')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const plan = JSON.parse(body) as Plan;
    await db.updateTable('plans').set(columnsOf(plan)).where('id', '=', id).execute();
    const period = { user_id: author, since: saved_at, noted_at: saved_at, absences: 0 };
    await inChunks(plan.players, (some) =>
      db
        .insertInto('tenures')
        .values(some.map((player) => ({ ...period, player })))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    await db
      .insertInto('lists')
      .values({ user_id: author, listed_at: saved_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Brings the rows of database 0002, or of its export, to the form of 0003. */
export async function upgradeRows(db: Database): Promise<void> {
  await sql.raw(FILL_LISTS).execute(db);
  await upgradePlans(db);
  await upgradeHolds(db);
}
