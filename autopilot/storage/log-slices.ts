import { sql, type RawBuilder } from 'kysely';
import { giveWay } from '../chunks';
import type { Found } from '../rules/merged-page';
import type { Span } from '../rules/spans';
import type { Reader } from './access-periods';
import type { Database } from './tables';

/** About how many lines a slice has. Each has twice as many as the last. */
const [FIRST_LINES, MOST_LINES] = [500, 16_000];
/** Looking each of more players up costs more than passing over other users' newest lines. */
export const FEW_PLAYERS = 200;
/** Unless fewer of those lines than this are the reader's. */
const LEAST_SHARE = 0.05;
/** A search for rare lines gives up after so many, which is some 200,000 lines. */
const MOST_SLICES = 16;

/** A table with an index by time, and one by player and time. Its conditions call it `log`. */
export interface Log {
  table: 'steps' | 'changes' | 'spells';
  time: string;
  /** The condition of those indexes, if they are partial. */
  only?: RawBuilder<unknown>;
  /** Whether the reader may see a line, by their row of `tenures` for its player. */
  isVisible: RawBuilder<unknown>;
}

/** That this time is in no range which is hidden from the reader. */
export const isNotHidden = (time: string) => sql`not exists (
  select 1 from hidden_ranges as hidden where hidden.user_id = tenures.user_id
  and hidden.player = log.player and hidden.from_at < ${sql.ref(time)} and hidden.to_at > ${sql.ref(time)})`;

/** That a line's JSON has this text. A name cannot pass for a field, since JSON escapes its quotes. */
export const has = (field: string) => sql`log.body like ${`%${field}%`}`;

/** A log whose lines a reader sees from when their player entered that reader's list. */
export const logOf = (table: Log['table'], time: string): Log => ({
  table,
  time,
  isVisible: sql`tenures.noted_at <= ${sql.ref(`log.${time}`)} and ${isNotHidden(`log.${time}`)}`,
});

/**
 * What a reader sees of a span, as the `from` and `where` of one short query after another, newest
 * first. So a page costs a page, and a long read holds nothing up. Lines of one moment stay together.
 */
export async function* slicesOf(
  db: Database,
  log: Log,
  { userId, players }: Reader,
  [fromMs, toMs]: Span,
  lines = FIRST_LINES,
): AsyncGenerator<{ slice: RawBuilder<unknown>; startMs: number }> {
  if (!players.length) return;
  const [table, time] = [sql`${sql.table(log.table)} as log`, sql.ref(`log.${log.time}`)];
  const isFew = players.length <= FEW_PLAYERS;
  // The empty text keeps SQLite from looking every player up again for each line.
  const isAsked = sql`tenures.player ${isFew ? sql`` : sql`|| ''`} in (${sql.join(players)})`;
  const isOwn = sql`tenures.user_id = ${userId} and tenures.absences = 0`;
  const within = (startMs: number, endMs: number) =>
    sql`${log.only ?? sql`true`} and ${time} >= ${startMs} and ${time} < ${endMs}`;
  const startOf = async (query: RawBuilder<unknown>) =>
    (await sql<{ ms: number | null }>`${query}`.execute(db)).rows[0]?.ms ?? fromMs;

  for (let endMs = toMs; endMs > fromMs; lines = Math.min(2 * lines, MOST_LINES)) {
    const nthNewest = (nth: number, condition: RawBuilder<unknown>) =>
      sql`select ${time} as ms from ${table} where ${within(fromMs, endMs)} and ${condition}
        order by ${time} desc limit 1 offset ${nth}`;
    // There are two ways to find a start that leaves few lines. By time is the cheaper, while they are the reader's.
    const byTimeMs = isFew ? Infinity : await startOf(nthNewest(lines, sql`true`));
    const isDense =
      !isFew &&
      (byTimeMs === fromMs ||
        (await startOf(
          sql`select ${time} as ms from ${table} cross join tenures where log.player = tenures.player
            and ${isOwn} and ${within(byTimeMs, endMs)} limit 1 offset ${Math.floor(lines * LEAST_SHARE)}`,
        )) > fromMs);
    const ofEach = nthNewest(Math.ceil(lines / players.length), sql`log.player = tenures.player`);
    const byPlayerMs = isDense
      ? Infinity
      : await startOf(
          sql`select max((${ofEach})) as ms from tenures where ${isOwn} and ${isFew ? isAsked : sql`true`}`,
        );
    const startMs = Math.min(byTimeMs, byPlayerMs);
    // SQLite keeps the order of a cross join, and so takes the index that is meant.
    const tables =
      byPlayerMs < byTimeMs ? sql`tenures cross join ${table}` : sql`${table} cross join tenures`;
    const slice = sql`from ${tables} where log.player = tenures.player and ${isOwn} and ${isAsked}
      and ${within(startMs, endMs)} and ${log.isVisible}`;
    yield { slice, startMs };
    endMs = startMs;
    if (endMs > fromMs) await giveWay();
  }
}

export interface PageQuery {
  columns: RawBuilder<unknown>;
  /** Newest first. */
  order: RawBuilder<unknown>;
  nowMs: number;
  skip: number;
  most: number;
}

/** A part of what a reader sees of a log. A wrong clock may have dated lines in the future, and those wait. */
export async function pageOf<Row>(
  db: Database,
  log: Log,
  reader: Reader,
  { columns, order, nowMs, skip, most }: PageQuery,
): Promise<Row[]> {
  const page: Row[] = [];
  const lines = Math.min(Math.max(2 * (skip + most), FIRST_LINES), MOST_LINES);
  for await (const { slice } of slicesOf(db, log, reader, [0, nowMs + 1], lines)) {
    if (skip) {
      const { rows } = await sql<{ count: unknown }>`select count(*) as count ${slice}`.execute(db);
      const count = Number(rows[0]?.count);
      if (count <= skip) {
        skip -= count;
        continue;
      }
    }
    const { rows } = await sql<Row>`select ${columns} ${slice}
      order by ${order} limit ${most - page.length} offset ${skip}`.execute(db);
    page.push(...rows);
    if (page.length === most) break;
    skip = 0;
  }
  return page;
}

/** The newest lines of a span that meet a condition. `skip` must be within the span's last moment. */
export async function searchIn<Row>(
  db: Database,
  log: Log,
  reader: Reader,
  query: Omit<PageQuery, 'nowMs'> & { span: Span; where: RawBuilder<unknown> },
): Promise<Found<Row>> {
  const { columns, order, span, where, skip, most } = query;
  const lines: Row[] = [];
  let slices = 0;
  const firstLines = Math.min(Math.max(2 * most, FIRST_LINES), MOST_LINES);
  for await (const { slice, startMs } of slicesOf(db, log, reader, span, firstLines)) {
    const { rows } = await sql<Row>`select ${columns} ${slice} and (${where})
      order by ${order} limit ${most - lines.length} offset ${slices ? 0 : skip}`.execute(db);
    lines.push(...rows);
    if (lines.length === most) break;
    if (++slices === MOST_SLICES && startMs > span[0]) return { lines, searchedToMs: startMs };
  }
  return { lines };
}
