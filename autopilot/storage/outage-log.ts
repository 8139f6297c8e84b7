import { sql, type RawBuilder } from 'kysely';
import type { HistoryCursor } from '../rules/history-cursor';
import type { Found } from '../rules/merged-page';
import type { Span } from '../rules/spans';
import type { Reader } from './access-periods';
import { FEW_PLAYERS, isNotHidden, pageOf, searchIn, type Log } from './log-slices';
import type { Database, Tables } from './tables';

export interface SeenOutage {
  player: string;
  /** One that still lasts ends at Infinity. */
  span: Span;
}

type Row = Tables['spells'];

const NEWEST_FIRST = {
  columns: sql`log.player, log.from_at, log.to_at`,
  order: sql`log.from_at desc, log.player`,
};

const logSince = (keptFromMs: number): Log => ({
  table: 'spells',
  time: 'from_at',
  only: sql`log.kind = 'outage'`,
  // The zeros keep SQLite from starting at these far bounds, where a query has a nearer one.
  isVisible: sql`log.to_at + 0 > tenures.since and log.to_at + 0 > ${keptFromMs} and ${isNotHidden('log.to_at')}`,
});

const outageOf = ({ player, from_at, to_at }: Row, nowMs: number): SeenOutage => ({
  player,
  span: [from_at, Math.min(to_at, nowMs)],
});

/** Newest first. A list may have ended one between the two reads. */
function together(lasting: SeenOutage[], ended: Row[], nowMs: number): SeenOutage[] {
  const startOf = new Map(lasting.map(({ player, span }) => [player, span[0]]));
  const others = ended.filter(({ player, from_at }) => startOf.get(player) !== from_at);
  return [...lasting, ...others.map((row) => outageOf(row, nowMs))].sort(
    (a, b) => b.span[0] - a.span[0],
  );
}

/** Reads the outages that `HistoryCursors` writes, as one log of all of a reader's players. */
export class OutageLog {
  constructor(private readonly db: Database) {}

  /** Newest first, of those that reach into the span. */
  async seenBy(
    reader: Reader,
    [keptFromMs, nowMs]: Span,
    skip: number,
    most: number,
  ): Promise<SeenOutage[]> {
    const log = logSince(keptFromMs);
    const lasting = (await this.lasting(reader)).filter(({ span }) => span[0] <= nowMs);
    // Any of those that last may come before the page, and push the others back.
    const slack = Math.min(skip, lasting.length);
    const rows = await pageOf<Row>(this.db, log, reader, {
      ...NEWEST_FIRST,
      nowMs,
      skip: skip - slack,
      most: most + slack,
    });
    if (!rows.length && skip > slack) return [];
    return together(lasting, rows, nowMs).slice(slack, slack + most);
  }

  /** Those that began in the span, newest first. `kept` ends now. */
  async begun(
    reader: Reader,
    [keptFromMs, nowMs]: Span,
    span: Span,
    skip: number,
    most: number,
  ): Promise<Found<SeenOutage>> {
    const lasting = (await this.lasting(reader)).filter(
      ({ span: [fromMs] }) => span[0] <= fromMs && fromMs < span[1],
    );
    const query = { ...NEWEST_FIRST, where: sql`true`, span, skip: 0, most: skip + most };
    const found = await searchIn<Row>(this.db, logSince(keptFromMs), reader, query);
    return { ...found, lines: together(lasting, found.lines, nowMs).slice(skip, skip + most) };
  }

  /**
   * Those that ended in the span, the latest first. No index has them in that order, so the span
   * should reach back no further than a page of `begun` does. Each player then adds one row at most.
   */
  async ended(
    reader: Reader,
    [keptFromMs]: Span,
    [fromMs, toMs]: Span,
    skip: number,
    most: number,
  ): Promise<Found<SeenOutage>> {
    const rows = await this.byEnd(
      reader,
      keptFromMs,
      sql`log.to_at >= ${fromMs} and log.to_at < ${toMs}
        order by log.to_at desc, log.player limit ${most} offset ${skip}`,
    );
    return { lines: rows.map((row) => outageOf(row, toMs)) };
  }

  /** Those that had begun before this time, and not yet ended. One for each player at most. */
  async lastingAt(reader: Reader, [keptFromMs, nowMs]: Span, atMs: number): Promise<SeenOutage[]> {
    const lasting = (await this.lasting(reader)).filter(({ span }) => span[0] < atMs);
    const around = sql`log.to_at >= ${atMs} and log.from_at < ${atMs}`;
    return together(lasting, await this.byEnd(reader, keptFromMs, around), nowMs);
  }

  private async byEnd({ userId, players }: Reader, keptFromMs: number, rest: RawBuilder<unknown>) {
    if (!players.length) return [];
    // The empty text keeps SQLite from the index by start, with which it would read each player's all.
    const { rows } = await sql<Row>`select ${NEWEST_FIRST.columns}
      from tenures cross join spells as log where log.player = tenures.player
      and tenures.user_id = ${userId} and tenures.absences = 0 and tenures.player in (${sql.join(players)})
      and log.kind || '' = 'outage' and ${logSince(keptFromMs).isVisible} and ${rest}`.execute(
      this.db,
    );
    return rows;
  }

  private async lasting({ userId, players }: Reader): Promise<SeenOutage[]> {
    if (!players.length) return [];
    const all = this.db
      .selectFrom('tenures')
      .crossJoin('watches')
      .select(['watches.player', 'body'])
      .whereRef('watches.player', '=', 'tenures.player')
      .where('user_id', '=', userId)
      .where('absences', '=', 0)
      .where('body', 'like', '%"downSinceMs":%')
      .orderBy('tenures.player');
    const rows = await (
      players.length <= FEW_PLAYERS ? all.where('tenures.player', 'in', players) : all
    ).execute();
    const asked = new Set(players);
    return rows.flatMap(({ player, body }) => {
      const { downSinceMs } = JSON.parse(body) as HistoryCursor;
      return asked.has(player) && downSinceMs !== undefined
        ? { player, span: [downSinceMs, Infinity] }
        : [];
    });
  }
}
