import { sql } from 'kysely';
import { groupBy } from '../../src/domain/shared/group-by';
import type { AccessPeriod, OthersPeriod } from '../rules/access-periods';
import { inChunks, type Database } from './tables';

/** What one user may read of a log: these players, each from when it entered their list. */
export interface Reader {
  userId: string;
  players: string[];
}

/** The condition that a reader may see a log's row. */
export const visibleTo = ({ userId, players }: Reader, table: string, time: string) =>
  sql<boolean>`${sql.ref(`${table}.player`)} in (${players.length ? sql.join(players) : sql`null`}) and exists (
    select 1 from tenures where tenures.user_id = ${userId} and tenures.player = ${sql.ref(`${table}.player`)}
    and tenures.absences = 0 and tenures.noted_at <= ${sql.ref(`${table}.${time}`)})`;

/** Which players each user has, and since when. */
export class AccessPeriods {
  constructor(private readonly db: Database) {}

  /** In a fixed order, so that outages which began together keep their pages. With `player`, only that one's. */
  async of(userId: string, player?: string): Promise<AccessPeriod[]> {
    const all = this.db
      .selectFrom('tenures')
      .selectAll()
      .where('user_id', '=', userId)
      .orderBy('player');
    return (await (player ? all.where('player', '=', player) : all).execute()).map((row) => ({
      player: row.player,
      place: row.place,
      sinceMs: row.since,
      notedAtMs: row.noted_at,
      absences: row.absences,
      missedAtMs: row.missed_at,
      ...(row.earlier && { earlier: JSON.parse(row.earlier) as AccessPeriod['earlier'] }),
    }));
  }

  /** By player, oldest first. */
  async ofOthers(
    userId: string,
    players: string[],
  ): Promise<Map<string, (OthersPeriod & { userId: string })[]>> {
    const rows = await inChunks(players, (some) =>
      this.db
        .selectFrom('tenures')
        .leftJoin('links', 'links.user_id', 'tenures.user_id')
        .leftJoin('lists', 'lists.user_id', 'tenures.user_id')
        .select(['tenures.user_id', 'player', 'noted_at', 'missed_at', 'status', 'listed_at'])
        .where('player', 'in', some)
        .where('tenures.user_id', '!=', userId)
        .orderBy('noted_at')
        .execute(),
    );
    const periods = rows.map((row) => ({
      userId: row.user_id,
      player: row.player,
      notedAtMs: row.noted_at,
      missedAtMs: row.missed_at,
      isLinked: row.status === 'on',
      listedAtMs: row.listed_at ?? 0,
    }));
    return groupBy(periods, ({ player }) => player);
  }

  /** The players that have entered another user's list at this time or later. */
  async enteredElsewhere(userId: string, sinceMs: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('tenures')
      .select('player')
      .where('noted_at', '>=', sinceMs)
      .where('user_id', '!=', userId)
      .execute();
    return rows.map(({ player }) => player);
  }

  /** The players at these places in other users' links that are on, or were after this time. */
  linkedAt(userId: string, places: string[], onSinceMs: number) {
    return inChunks(places, (some) =>
      this.db
        .selectFrom('tenures')
        .innerJoin('links', 'links.user_id', 'tenures.user_id')
        .select(['player', 'place', 'time_zone as timeZone'])
        .where('place', 'in', some)
        .where('tenures.user_id', '!=', userId)
        .where('absences', '=', 0)
        .where((eb) => eb('status', '=', 'on').or('status_at', '>', onSinceMs))
        .execute(),
    );
  }

  async put(userId: string, periods: AccessPeriod[]): Promise<void> {
    await inChunks(periods, (some) =>
      this.db
        .insertInto('tenures')
        .values(
          some.map(({ player, place, sinceMs, notedAtMs, absences, missedAtMs, earlier }) => ({
            user_id: userId,
            player,
            place: place ?? null,
            since: sinceMs,
            noted_at: notedAtMs,
            absences,
            missed_at: missedAtMs,
            earlier: earlier ? JSON.stringify(earlier) : null,
          })),
        )
        .onConflict((conflict) =>
          conflict.columns(['user_id', 'player']).doUpdateSet(({ ref }) => ({
            place: ref('excluded.place'),
            since: ref('excluded.since'),
            noted_at: ref('excluded.noted_at'),
            absences: ref('excluded.absences'),
            missed_at: ref('excluded.missed_at'),
            earlier: ref('excluded.earlier'),
          })),
        )
        .execute(),
    );
  }

  async lastListedMs(userId: string): Promise<number | undefined> {
    const row = await this.db
      .selectFrom('lists')
      .select('listed_at')
      .where('user_id', '=', userId)
      .executeTakeFirst();
    return row?.listed_at;
  }

  async noteListed(userId: string, atMs: number): Promise<void> {
    await this.db
      .insertInto('lists')
      .values({ user_id: userId, listed_at: atMs })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ listed_at: atMs }))
      .execute();
  }

  async prune(missedBeforeMs: number): Promise<void> {
    await this.db.deleteFrom('tenures').where('missed_at', '<', missedBeforeMs).execute();
  }
}
