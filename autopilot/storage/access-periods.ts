import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import type { AccessPeriod } from '../rules/access-periods';
import { AGREE_MS } from '../rules/clock-fault';
import type { Database } from './tables';

/** What one user may read of a log: these players, each from when it entered their list. */
export interface Reader {
  userId: string;
  players: string[];
}

/** When a player that a user's list lacks has gone for good. */
interface GoneRule {
  nowMs: number;
  /** A whole list must still have lacked it after this long. */
  keptMs: number;
  /** No list is needed for one that was missed before this. */
  forgottenMs: number;
}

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
      lastSeenMs: row.last_seen_at ?? row.missed_at,
    }));
  }

  /** By player, oldest first. */
  async ofOthers(userId: string, players: string[]) {
    const rows = await inChunks(players, (some) =>
      this.db
        .selectFrom('tenures')
        .leftJoin('links', 'links.user_id', 'tenures.user_id')
        .select(['tenures.user_id', 'player', 'noted_at', 'missed_at', 'last_seen_at', 'status'])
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
      lastSeenMs: row.last_seen_at,
      isLinked: row.status === 'on',
    }));
    return groupBy(periods, ({ player }) => player);
  }

  /** Those of these players that this user's last list had, each with its place. */
  async presentAmong(userId: string, players: string[]): Promise<Map<string, string>> {
    const present = this.db
      .selectFrom('tenures')
      .select(['player', 'place'])
      .where('user_id', '=', userId)
      .where('missed_at', 'is', null);
    const rows = await inChunks(players, (some) => present.where('player', 'in', some).execute());
    return new Map(rows.map(({ player, place }) => [player, place ?? '']));
  }

  /** Those whose last list had any of these players. */
  async usersOf(players: string[]): Promise<string[]> {
    const rows = await inChunks(players, (some) =>
      this.db
        .selectFrom('tenures')
        .select('user_id')
        .distinct()
        .where('player', 'in', some)
        .where('absences', '=', 0)
        .execute(),
    );
    return [...new Set(rows.map(({ user_id }) => user_id))];
  }

  /** The players that this user has had, and that their last whole list lacked. */
  async missingFrom(userId: string): Promise<Set<string>> {
    const rows = await this.db
      .selectFrom('tenures')
      .select('player')
      .where('user_id', '=', userId)
      .where('missed_at', 'is not', null)
      .execute();
    return new Set(rows.map(({ player }) => player));
  }

  async usersWithGone(rule: GoneRule): Promise<string[]> {
    const rows = await this.gone(rule).select('tenures.user_id').distinct().execute();
    return rows.map(({ user_id }) => user_id);
  }

  async goneFrom(userId: string, rule: GoneRule): Promise<Set<string>> {
    const rows = await this.gone(rule)
      .select('player')
      .where('tenures.user_id', '=', userId)
      .execute();
    return new Set(rows.map(({ player }) => player));
  }

  /** The players that have entered another user's list, or left this one's, at this time or later. */
  async movedSince(userId: string, sinceMs: number): Promise<string[]> {
    const players = this.db.selectFrom('tenures').select('player');
    const rows = await players
      .where('noted_at', '>=', sinceMs)
      .where('user_id', '!=', userId)
      .union(players.where('user_id', '=', userId).where('missed_at', '>=', sinceMs))
      .execute();
    return rows.map(({ player }) => player);
  }

  /** The players at these places in other users' last lists, if those were read after this time. */
  listedAt(userId: string, places: string[], afterMs: number) {
    return inChunks(places, (some) =>
      this.db
        .selectFrom('tenures')
        .innerJoin('lists', 'lists.user_id', 'tenures.user_id')
        .select(['player', 'place', 'noted_at as notedAtMs', 'listed_at as listedAtMs'])
        .where('place', 'in', some)
        .where('tenures.user_id', '!=', userId)
        .where('absences', '=', 0)
        .where('listed_at', '>', afterMs)
        .execute(),
    );
  }

  async put(userId: string, periods: AccessPeriod[]): Promise<void> {
    await inChunks(periods, (some) =>
      this.db
        .insertInto('tenures')
        .values(
          some.map(({ player, place, sinceMs, notedAtMs, absences, missedAtMs, lastSeenMs }) => ({
            user_id: userId,
            player,
            place: place ?? null,
            since: sinceMs,
            noted_at: notedAtMs,
            absences,
            missed_at: missedAtMs,
            last_seen_at: lastSeenMs ?? null,
          })),
        )
        .onConflict((conflict) =>
          conflict.columns(['user_id', 'player']).doUpdateSet(({ ref }) => ({
            place: ref('excluded.place'),
            since: ref('excluded.since'),
            noted_at: ref('excluded.noted_at'),
            absences: ref('excluded.absences'),
            missed_at: ref('excluded.missed_at'),
            last_seen_at: ref('excluded.last_seen_at'),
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

  async noteWholeList(userId: string, atMs: number): Promise<void> {
    await this.db
      .updateTable('lists')
      .set({ whole_at: atMs })
      .where('user_id', '=', userId)
      .execute();
  }

  /** A period that began while a clock was ahead would hide everything until that time. */
  async startAllBy(nowMs: number): Promise<void> {
    for (const start of ['since', 'noted_at'] as const)
      await this.db
        .updateTable('tenures')
        .set(start, nowMs)
        .where(start, '>', nowMs + AGREE_MS)
        .execute();
  }

  async prune(missedBeforeMs: number): Promise<void> {
    await this.db.deleteFrom('tenures').where('missed_at', '<', missedBeforeMs).execute();
  }

  private gone({ nowMs, keptMs, forgottenMs }: GoneRule) {
    return this.db
      .selectFrom('tenures')
      .leftJoin('lists', 'lists.user_id', 'tenures.user_id')
      .where('missed_at', '<=', nowMs - keptMs)
      .where((eb) =>
        eb('missed_at', '<', forgottenMs).or('whole_at', '>=', eb('missed_at', '+', keptMs)),
      );
  }
}
