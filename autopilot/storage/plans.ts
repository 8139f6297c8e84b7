import type { Plan } from '../../src/domain/schedules/plan';
import { groupBy } from '../../src/domain/shared/group-by';
import { LISTS_TO_LEAVE } from '../rules/access-periods';
import type { Span } from '../rules/spans';
import type { StoredPlan } from '../rules/stored-plan';
import { inChunks, type Database } from './tables';

export class Plans {
  constructor(private readonly db: Database) {}

  async byId(id: string): Promise<StoredPlan | undefined> {
    return (await this.where('id', [id]))[0];
  }

  by(author: string): Promise<StoredPlan[]> {
    return this.where('author', [author]);
  }

  /** Those that have any of these players, oldest first. */
  async over(players: string[]): Promise<StoredPlan[]> {
    const rows = await inChunks(players, (some) =>
      this.db
        .selectFrom('plan_players')
        .select('plan_id')
        .distinct()
        .where('player', 'in', some)
        .execute(),
    );
    const plans = await this.where('id', [...new Set(rows.map((row) => row.plan_id))]);
    return plans.sort((a, b) => a.savedAtMs - b.savedAtMs);
  }

  /**
   * The running plans that may apply between two times, in one of these zones: this user's, and
   * those of anybody who has had one of their players. Oldest first.
   */
  async runningAround(userId: string, _window: Span, _zones: string[]): Promise<StoredPlan[]> {
    const players = await this.db
      .selectFrom('tenures')
      .select('player')
      .where('user_id', '=', userId)
      .execute();
    return (await this.over(players.map(({ player }) => player))).filter(
      ({ isRunning }) => isRunning,
    );
  }

  async put({
    plan,
    author,
    revision,
    savedAtMs,
  }: Pick<StoredPlan, 'plan' | 'author' | 'revision' | 'savedAtMs'>): Promise<void> {
    await this.remove(plan.id);
    await this.db
      .insertInto('plans')
      .values({
        id: plan.id,
        author,
        revision,
        saved_at: savedAtMs,
        ends: plan.kind === 'event' ? plan.end : null,
        body: JSON.stringify(plan),
      })
      .execute();
    await inChunks(plan.players, (some) =>
      this.db
        .insertInto('plan_players')
        .values(some.map((player) => ({ player, plan_id: plan.id })))
        .execute(),
    );
  }

  /** A plan that is left with no player is deleted. */
  async takeOut(stored: StoredPlan, players: string[]): Promise<void> {
    const gone = new Set(players);
    const left = stored.plan.players.filter((player) => !gone.has(player));
    if (!left.length) await this.remove(stored.plan.id);
    else if (left.length < stored.plan.players.length)
      await this.put({
        ...stored,
        plan: { ...stored.plan, players: left },
        revision: stored.revision + 1,
      });
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('plans').where('id', '=', id).execute();
    await this.db.deleteFrom('plan_players').where('plan_id', '=', id).execute();
  }

  async pruneEvents(endedBefore: string): Promise<void> {
    const old = await this.db
      .selectFrom('plans')
      .select('id')
      .where('ends', '<', endedBefore)
      .execute();
    for (const { id } of old) await this.remove(id);
  }

  private async where(column: 'id' | 'author', values: string[]): Promise<StoredPlan[]> {
    const rows = await inChunks(values, (some) =>
      this.db
        .selectFrom('plans')
        .leftJoin('links', 'links.user_id', 'plans.author')
        .leftJoin('lists', 'lists.user_id', 'plans.author')
        .selectAll('plans')
        .select(['links.status', 'lists.listed_at'])
        .where(column, 'in', some)
        .execute(),
    );
    // One list that lacks a player may be a bad one, unless somebody else has gained it since the last.
    const missed = await inChunks([...new Set(rows.map(({ author }) => author))], (some) =>
      this.db
        .selectFrom('tenures')
        .select(['user_id', 'player'])
        .where('user_id', 'in', some)
        .where('missed_at', 'is not', null)
        .where(({ eb, exists, selectFrom }) =>
          eb('absences', '>=', LISTS_TO_LEAVE).or(
            exists(
              selectFrom('tenures as other')
                .select('other.player')
                .whereRef('other.player', '=', 'tenures.player')
                .whereRef('other.user_id', '!=', 'tenures.user_id')
                .whereRef('other.noted_at', '>=', 'tenures.last_seen_at'),
            ),
          ),
        )
        .execute(),
    );
    const missingFor = new Map(
      [...groupBy(missed, (row) => row.user_id)].map(([author, some]) => [
        author,
        new Set(some.map(({ player }) => player)),
      ]),
    );
    return rows.map(({ body, author, revision, saved_at, status, listed_at }) => ({
      plan: JSON.parse(body) as Plan,
      author,
      revision,
      savedAtMs: saved_at,
      isRunning: status === 'on',
      listedAtMs: listed_at ?? 0,
      missing: missingFor.get(author) ?? new Set(),
    }));
  }
}
