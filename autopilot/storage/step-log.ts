import { sql } from 'kysely';
import type { StepCounts } from '../../src/contract/autopilot/history';
import type { StepStatus } from '../../src/contract/autopilot/players';
import { mapFields } from '../../src/domain/shared/form';
import type { logged } from '../rules/setting-state';
import type { Span } from '../rules/spans';
import { visibleTo, type Reader } from './access-periods';
import type { Database } from './tables';

/** Reads the log that `SettingStates` writes: one line for each target. */
export class StepLog {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  async seenBy(reader: Reader, skip: number, most: number) {
    const rows = await this.db
      .selectFrom('steps')
      .selectAll()
      .where(visibleTo(reader, 'steps', 'due_at'))
      .orderBy('due_at', 'desc')
      .orderBy('player')
      .orderBy('kind')
      .orderBy('seq', 'desc')
      .limit(most)
      .offset(skip)
      .execute();
    return rows.map(({ player, kind, body }) => ({
      player,
      kind,
      ...(JSON.parse(body) as ReturnType<typeof logged>),
    }));
  }

  /** Of the steps that fell due in the span. One that turned out not to be needed is none. */
  async counts(reader: Reader, [fromMs, toMs]: Span): Promise<StepCounts> {
    // A name cannot pass for a status, since JSON escapes its quotes.
    const count = (status: StepStatus | '%') =>
      sql<number | string>`count(case when body like ${`%"status":"${status}"%`} then 1 end)`;
    const row = await this.db
      .selectFrom('steps')
      .select([
        count('%').as('planned'),
        count('needless').as('needless'),
        count('confirmed').as('confirmed'),
        count('accepted').as('accepted'),
        count('missed').as('missed'),
      ])
      .where(visibleTo(reader, 'steps', 'due_at'))
      .where('due_at', '>=', fromMs)
      .where('due_at', '<', toMs)
      .executeTakeFirstOrThrow();
    const { needless, ...counts } = mapFields(row, (name) => Number(row[name]));
    return { ...counts, planned: counts.planned - needless };
  }

  /** The time of the oldest step. */
  async oldestMs(): Promise<number | undefined> {
    return (
      await this.db
        .selectFrom('steps')
        .select('due_at')
        .orderBy('due_at')
        .limit(1)
        .executeTakeFirst()
    )?.due_at;
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('steps').where('due_at', '<', beforeMs).execute();
  }
}
