import { sql, type RawBuilder } from 'kysely';
import type { StepCounts } from '../../src/contract/autopilot/history';
import type { StepStatus } from '../../src/contract/autopilot/players';
import type { TimelineKind } from '../../src/domain/history/timeline-kinds';
import { namesOf } from '../../src/domain/shared/form';
import { mapFound } from '../rules/merged-page';
import type { logged } from '../rules/setting-state';
import type { Span } from '../rules/spans';
import type { Reader } from './access-periods';
import { has, logOf, pageOf, searchIn, slicesOf } from './log-slices';
import type { Database, Tables } from './tables';

type Row = Tables['steps'];
type Line = ReturnType<typeof logged>;
/** Those of database 0002 lack two fields. */
type StoredLine = Line | Omit<Line, 'tries' | 'wasOffPlan'>;

const STEPS = logOf('steps', 'due_at');
const PRUNED_AT_ONCE = 500;

const countOf = (status: StepStatus) =>
  sql`count(case when ${has(`"status":"${status}"`)} then 1 end)`;

const NEWEST_FIRST = {
  columns: sql`log.player, log.kind, log.body`,
  order: sql`log.due_at desc, log.player, log.kind, log.seq desc`,
};

const OF_KIND: Partial<Record<TimelineKind, RawBuilder<unknown>>> = {
  plans: sql`not ${has('"isByPass":true')}`,
  passes: has('"isByPass":true'),
  problems: sql`${has('"status":"missed"')} or ${has('"status":"unconfirmed"')} or ${has('"wasOffPlan":true')}`,
};

function stepOf({ player, kind, body }: Row) {
  const line = JSON.parse(body) as StoredLine;
  return { player, kind, tries: Number(!!line.sentAt), wasOffPlan: false, ...line };
}

/** Reads the log that `SettingStates` writes: one line for each target. */
export class StepLog {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  async seenBy(reader: Reader, nowMs: number, skip: number, most: number) {
    const rows = await pageOf<Row>(this.db, STEPS, reader, { ...NEWEST_FIRST, nowMs, skip, most });
    return rows.map(stepOf);
  }

  /** Those that the timeline shows of this kind, newest first. */
  async search(
    reader: Reader,
    kind: TimelineKind | undefined,
    span: Span,
    skip: number,
    most: number,
  ) {
    const where = kind ? OF_KIND[kind] : sql`true`;
    if (!where) return { lines: [] };
    const query = { ...NEWEST_FIRST, where, span, skip, most };
    const found = await searchIn<Row>(this.db, STEPS, reader, query);
    return mapFound(found, stepOf);
  }

  /**
   * Of the steps that fell due in the span. One that turned out not to be needed is none. A room
   * that lacked several settings of one boundary was off plan once.
   */
  async counts(reader: Reader, span: Span) {
    const steps: StepCounts = { planned: 0, confirmed: 0, accepted: 0, unconfirmed: 0, missed: 0 };
    const timesOffPlan = new Map<string, number>();
    const columns = namesOf(steps).map(
      (name) =>
        sql`${name === 'planned' ? sql`count(*) - ${countOf('needless')}` : countOf(name)} as ${sql.id(name)}`,
    );
    for await (const { slice } of slicesOf(this.db, STEPS, reader, span)) {
      const { rows } = await sql<StepCounts & { off_plan: string | null; times: number }>`
        select case when ${has('"wasOffPlan":true')} then log.player end as off_plan,
        count(distinct log.due_at) as times, ${sql.join(columns)} ${slice} group by 1`.execute(
        this.db,
      );
      for (const { off_plan: player, times, ...counts } of rows) {
        for (const name of namesOf(steps)) steps[name] += Number(counts[name]);
        if (player) timesOffPlan.set(player, (timesOffPlan.get(player) ?? 0) + Number(times));
      }
    }
    return { steps, timesOffPlan };
  }

  /** Some of the lines before this time. False if there were none. */
  async pruneSome(beforeMs: number): Promise<boolean> {
    const oldest = await this.db
      .selectFrom('steps')
      .select(['player', 'due_at'])
      .where('due_at', '<', beforeMs)
      .orderBy('due_at')
      .limit(PRUNED_AT_ONCE)
      .execute();
    const last = oldest.at(-1);
    if (!last) return false;
    // Given the keys as a subquery, SQLite would read the whole table.
    await this.db
      .deleteFrom('steps')
      .where(
        'player',
        'in',
        oldest.map(({ player }) => player),
      )
      .where('due_at', '<=', last.due_at)
      .execute();
    return true;
  }
}
