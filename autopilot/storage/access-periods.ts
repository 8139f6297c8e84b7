import { sql } from 'kysely';
import type { AccessPeriod } from '../rules/access-periods';
import { inChunks, type Database } from './tables';

/** One user's sight of a log: these players, each from when it entered their list. */
export interface Reader {
  userId: string;
  players: string[];
}

/** The condition that a log's row is in a reader's sight. */
export const visibleTo = ({ userId, players }: Reader, table: string, time: string) =>
  sql<boolean>`${sql.ref(`${table}.player`)} in (${players.length ? sql.join(players) : sql`null`}) and exists (
    select 1 from tenures where tenures.user_id = ${userId} and tenures.player = ${sql.ref(`${table}.player`)}
    and tenures.absences = 0 and tenures.noted_at <= ${sql.ref(`${table}.${time}`)})`;

export class AccessPeriods {
  constructor(private readonly db: Database) {}

  /** In a fixed order, so that outages which began together keep their pages. With `player`, only that one's. */
  async of(userId: string, player?: string): Promise<AccessPeriod[]> {
    const all = this.db
      .selectFrom('tenures')
      .select(['player', 'since', 'noted_at', 'absences', 'missed_at'])
      .where('user_id', '=', userId)
      .orderBy('player');
    return (await (player ? all.where('player', '=', player) : all).execute()).map((row) => ({
      player: row.player,
      sinceMs: row.since,
      notedAtMs: row.noted_at,
      absences: row.absences,
      missedAtMs: row.missed_at,
    }));
  }

  async put(userId: string, accessPeriods: AccessPeriod[]): Promise<void> {
    await inChunks(accessPeriods, (some) =>
      this.db
        .insertInto('tenures')
        .values(
          some.map(({ player, sinceMs, notedAtMs, absences, missedAtMs }) => ({
            user_id: userId,
            player,
            since: sinceMs,
            noted_at: notedAtMs,
            absences,
            missed_at: missedAtMs,
          })),
        )
        .onConflict((conflict) =>
          conflict.columns(['user_id', 'player']).doUpdateSet(({ ref }) => ({
            since: ref('excluded.since'),
            noted_at: ref('excluded.noted_at'),
            absences: ref('excluded.absences'),
            missed_at: ref('excluded.missed_at'),
          })),
        )
        .execute(),
    );
  }

  async remove(userId: string, player: string): Promise<void> {
    await this.db
      .deleteFrom('tenures')
      .where('user_id', '=', userId)
      .where('player', '=', player)
      .execute();
  }

  async prune(missedBeforeMs: number): Promise<void> {
    await this.db.deleteFrom('tenures').where('missed_at', '<', missedBeforeMs).execute();
  }
}
