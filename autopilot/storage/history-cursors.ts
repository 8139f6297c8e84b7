import { sql, type RawBuilder } from 'kysely';
import { inChunks } from '../chunks';
import type { HistoryCursor, TimeRange } from '../rules/history-cursor';
import type { Database } from './tables';

/** A group's whole numbers as one text. The lists of one query are in the same order. */
const listOf = (number: RawBuilder<unknown>) =>
  sql<string>`string_agg(cast(cast(${number} as bigint) as text), ',')`;
const numbersIn = (list: string) => JSON.parse(`[${list}]`) as number[];

/** Each player's latest state, and its outages and unknown stretches that have ended. */
export class HistoryCursors {
  constructor(private readonly db: Database) {}

  async of(
    players: string[],
  ): Promise<Map<string, { cursor: HistoryCursor; recordedAtMs: number }>> {
    const rows = await inChunks(players, (some) =>
      this.db.selectFrom('watches').selectAll().where('player', 'in', some).execute(),
    );
    return new Map(
      rows.map(({ player, recorded_at, body }) => [
        player,
        { cursor: JSON.parse(body) as HistoryCursor, recordedAtMs: recorded_at },
      ]),
    );
  }

  async players(): Promise<string[]> {
    return (await this.db.selectFrom('watches').select('player').orderBy('player').execute()).map(
      ({ player }) => player,
    );
  }

  async save(
    seen: { player: string; cursor: HistoryCursor; ranges: TimeRange[] }[],
    nowMs: number,
  ): Promise<void> {
    await inChunks(seen, (some) =>
      this.db
        .insertInto('watches')
        .values(
          some.map(({ player, cursor }) => ({
            player,
            recorded_at: nowMs,
            body: JSON.stringify(cursor),
          })),
        )
        .onConflict((conflict) =>
          conflict
            .column('player')
            .doUpdateSet(({ ref }) => ({ recorded_at: nowMs, body: ref('excluded.body') })),
        )
        .execute(),
    );
    const ranges = seen.flatMap(({ player, ranges }) =>
      ranges.map(({ kind, span: [from_at, to_at] }) => ({ player, kind, from_at, to_at })),
    );
    await inChunks(ranges, (some) =>
      this.db
        .insertInto('spells')
        .values(some)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  /** Those that ended after this time, by player. */
  async ranges(players: string[], afterMs: number): Promise<Map<string, TimeRange[]>> {
    // One row for each player: fetching a row costs far more than reading a number out of one.
    const rows = await inChunks(players, (some) =>
      this.db
        .selectFrom('spells')
        .select([
          'player',
          listOf(sql`case kind when 'outage' then 1 else 0 end`).as('kinds'),
          listOf(sql`from_at`).as('starts'),
          listOf(sql`to_at`).as('ends'),
        ])
        .where('player', 'in', some)
        .where('to_at', '>', afterMs)
        .groupBy('player')
        .execute(),
    );
    return new Map(
      rows.map(({ player, kinds, starts, ends }) => {
        const [isOutage, fromMs, toMs] = [numbersIn(kinds), numbersIn(starts), numbersIn(ends)];
        return [
          player,
          isOutage.map((flag, index): TimeRange => ({
            kind: flag ? 'outage' : 'unknown',
            span: [fromMs[index] ?? 0, toMs[index] ?? 0],
          })),
        ];
      }),
    );
  }

  async pruneRanges(players: string[], beforeMs: number): Promise<void> {
    await this.db
      .deleteFrom('spells')
      .where('player', 'in', players)
      .where('to_at', '<', beforeMs)
      .execute();
  }

  async prune(beforeMs: number): Promise<void> {
    await this.db.deleteFrom('watches').where('recorded_at', '<', beforeMs).execute();
  }
}
