import { sql } from 'kysely';
import type { HistoryCursor } from '../rules/history-cursor';
import type { Span } from '../rules/spans';
import type { Reader } from './access-periods';
import { isNotHidden, pageOf, type Log } from './log-slices';
import type { Database, Tables } from './tables';

export interface SeenOutage {
  player: string;
  /** One that still lasts ends at Infinity. */
  span: Span;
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
    const log: Log = {
      table: 'spells',
      time: 'from_at',
      only: sql`log.kind = 'outage'`,
      isVisible: sql`log.to_at > tenures.since and log.to_at > ${keptFromMs} and ${isNotHidden('log.to_at')}`,
    };
    const lasting = (await this.lasting(reader)).filter(({ span }) => span[0] <= nowMs);
    // Any of those that last may come before the page, and push the others back.
    const slack = Math.min(skip, lasting.length);
    const rows = await pageOf<Tables['spells']>(this.db, log, reader, {
      columns: sql`log.player, log.from_at, log.to_at`,
      order: sql`log.from_at desc, log.player`,
      nowMs,
      skip: skip - slack,
      most: most + slack,
    });
    if (!rows.length && skip > slack) return [];
    const ended = rows.map(({ player, from_at, to_at }): SeenOutage => ({
      player,
      span: [from_at, Math.min(to_at, nowMs)],
    }));
    // A list may have ended one between the two reads.
    const startOf = new Map(lasting.map(({ player, span }) => [player, span[0]]));
    return [...lasting, ...ended.filter(({ player, span }) => startOf.get(player) !== span[0])]
      .sort((a, b) => b.span[0] - a.span[0])
      .slice(slack, slack + most);
  }

  private async lasting({ userId, players }: Reader): Promise<SeenOutage[]> {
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
      players.length === 1 ? all.where('tenures.player', 'in', players) : all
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
