import { rankOf, type Plan } from '../../src/domain/schedules/plan';
import { instantOf } from '../../src/domain/schedules/time-zone';
import { wallMinuteOf, wallText } from '../../src/domain/schedules/wall-time';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { inChunks } from '../chunks';
import { PASS_EVENT_PREFIX } from '../rules/pass-event';
import type { Span } from '../rules/spans';
import type { StoredPlan } from '../rules/stored-plan';
import { planCoverage } from './plan-coverage';
import { planReader } from './plan-reader';
import type { Database } from './tables';

/** Each may have 5,000 players, and so take a millisecond. */
export const PLANS_AT_ONCE = 20;
/** No wall clock is further from UTC than this. */
const FURTHEST_MS = 14 * HOUR_MS;

/** Which plans to load. The rest cost nothing, since an index tells them apart. */
export interface Choice {
  kind?: Plan['kind'];
  /** Of the events, only those that touch this time on the wall. */
  between?: [from: string, to: string];
  /** Also the mutes and mixes of passes, which steer rooms but are nobody's plan. */
  withPasses?: true;
}

/** The times that any wall may show during a span. */
export const onAnyWall = ([fromMs, toMs]: Span): [string, string] => [
  wallText(Math.floor((fromMs - FURTHEST_MS) / MINUTE_MS)),
  wallText(Math.ceil((toMs + FURTHEST_MS) / MINUTE_MS)),
];

/** The columns that hold a plan. */
export const columnsOf = ({ players, reach, ...plan }: Plan) => ({
  starts: plan.kind === 'event' ? plan.start : null,
  ends: plan.kind === 'event' ? plan.end : null,
  body: JSON.stringify(plan),
  players: JSON.stringify(rankOf(plan) === 'players' ? players : []),
});

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

/** Every list of plans is oldest first. A player's plans are found by way of the users who have had it. */
export class Plans {
  constructor(private readonly db: Database) {}

  async byId(id: string): Promise<StoredPlan | undefined> {
    return (await this.load([id]))[0];
  }

  byIds(ids: string[]): Promise<StoredPlan[]> {
    return this.load(ids);
  }

  async by(author: string, choice: Choice = {}): Promise<StoredPlan[]> {
    return this.load(await this.idsBy(author, choice));
  }

  /** This user's, and those of anybody who has had one of their players. */
  async beside(userId: string, choice: Choice): Promise<StoredPlan[]> {
    return this.load(idsOf(await this.chosen(await this.authorsBeside(userId), choice)));
  }

  /** Those that have any of these players, each with these players alone. */
  async over(players: string[], choice: Choice = {}): Promise<StoredPlan[]> {
    const chosen = await this.chosen(await this.authorsOver(players), choice);
    return this.load(idsOf(chosen), players);
  }

  /**
   * The running plans that may apply between two times, in one of these zones or their author's: this user's, and
   * anybody's over a player that this user has had.
   */
  async runningAround(userId: string, window: Span, zones: string[]): Promise<StoredPlan[]> {
    const near = await this.chosen(await this.authorsBeside(userId), {
      between: onAnyWall(window),
      withPasses: true,
    });
    const touches = (start: string, end: string) => (zone: string) =>
      instantOf(wallMinuteOf(start), zone) <= window[1] &&
      instantOf(wallMinuteOf(end), zone) >= window[0];
    const distinct = [...new Set(zones)];
    const running = near.filter(
      ({ status, starts, ends, time_zone }) =>
        status === 'on' &&
        (!starts || !ends || [...distinct, time_zone ?? 'UTC'].some(touches(starts, ends))),
    );
    const plans = (await this.load(idsOf(running))).filter(({ plan }) => !plan.isPaused);
    if (plans.every(({ author }) => author === userId)) return plans;
    const had = await this.db
      .selectFrom('tenures')
      .select('player')
      .where('user_id', '=', userId)
      .execute();
    const own = new Set(had.map(({ player }) => player));
    return plans.filter(
      ({ author, plan }) => author === userId || plan.players.some((player) => own.has(player)),
    );
  }

  async idsBy(author: string, choice: Choice = {}): Promise<string[]> {
    return idsOf(await this.chosen([author], choice));
  }

  /** The plans for these groups, without what they hold. Of the events, those that end from this time on. */
  usersOfGroups(groups: string[], endsFrom = '') {
    const plans = this.db
      .selectFrom('plans')
      .select(['id', 'author', 'group_id as group'])
      .where((eb) => eb('ends', 'is', null).or('ends', '>=', endsFrom));
    return inChunks(groups, (some) => plans.where('group_id', 'in', some).execute());
  }

  /** The players that a plan would have under this author, missing ones too. */
  async playersUnder(author: string, plan: Plan): Promise<string[]> {
    return rankOf(plan) === 'players' ? plan.players : planCoverage(this.db)(author, plan);
  }

  async nameAuthor(author: string, name: string): Promise<void> {
    await this.db
      .updateTable('plans')
      .set({ author_name: name })
      .where('author', '=', author)
      .where('author_name', 'is distinct from', name)
      .execute();
  }

  /** The users who have a plan, and have had any of these players. */
  async authorsOver(players: string[]): Promise<string[]> {
    const users = this.db.selectFrom('tenures').select('user_id').distinct();
    const had = await inChunks(players, (some) => users.where('player', 'in', some).execute());
    const authors = this.db.selectFrom('plans').select('author').distinct();
    const rows = await inChunks([...new Set(had.map(({ user_id }) => user_id))], (some) =>
      authors.where('author', 'in', some).execute(),
    );
    return rows.map(({ author }) => author);
  }

  /** This user, and anybody who has had one of their players. */
  private async authorsBeside(userId: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('tenures as own')
      .innerJoin('tenures as other', 'other.player', 'own.player')
      .select('other.user_id')
      .distinct()
      .where('own.user_id', '=', userId)
      .where('other.user_id', '!=', userId)
      .execute();
    return [userId, ...rows.map(({ user_id }) => user_id)];
  }

  async put({
    plan,
    author,
    revision,
    savedAtMs,
    createdAtMs,
    authorName,
  }: Pick<StoredPlan, 'plan' | 'author' | 'authorName' | 'revision' | 'savedAtMs'> & {
    createdAtMs?: number;
  }): Promise<void> {
    const row = {
      author,
      author_name: authorName ?? null,
      revision,
      saved_at: savedAtMs,
      created_at: createdAtMs ?? null,
      group_id: plan.group ?? null,
      ...columnsOf(plan),
    };
    await this.db
      .insertInto('plans')
      .values({ id: plan.id, ...row })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
  }

  /** For a plan of named players. One that is left with none is deleted. */
  async takeOut(stored: StoredPlan, gone: ReadonlySet<string>): Promise<void> {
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
  }

  async pruneEvents(endedBefore: string): Promise<void> {
    const old = this.db.selectFrom('plans').select('id').where('ends', '<', endedBefore);
    await inChunks(
      idsOf(await old.execute()),
      (some) =>
        this.db
          .deleteFrom('plans')
          .where('id', 'in', some)
          .where('ends', '<', endedBefore)
          .execute(),
      PLANS_AT_ONCE,
    );
  }

  private chosen(authors: string[], { kind, between, withPasses }: Choice) {
    let query = this.db
      .selectFrom('plans')
      .leftJoin('links', 'links.user_id', 'plans.author')
      .select(['id', 'starts', 'ends', 'status', 'time_zone']);
    if (!withPasses) query = query.where('id', 'not like', `${PASS_EVENT_PREFIX}%`);
    if (kind) query = query.where('ends', kind === 'event' ? 'is not' : 'is', null);
    if (between)
      query = query.where((eb) =>
        eb('ends', 'is', null).or(eb('ends', '>=', between[0]).and('starts', '<=', between[1])),
      );
    return inChunks(authors, (some) => query.where('author', 'in', some).execute());
  }

  private async load(ids: string[], only?: string[]): Promise<StoredPlan[]> {
    return (await inChunks(ids, planReader(this.db, only), PLANS_AT_ONCE)).sort(
      (a, b) =>
        a.createdAtMs - b.createdAtMs ||
        a.savedAtMs - b.savedAtMs ||
        (a.plan.id < b.plan.id ? -1 : 1),
    );
  }
}
