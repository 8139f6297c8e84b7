import { sql } from 'kysely';
import type { CommandKind } from '../../src/domain/playback/command';
import { inChunks } from '../chunks';
import { LISTS_TO_LEAVE } from '../rules/access-periods';
import { offPlanAtMs } from '../rules/off-plan';
import { isHeld, logged, type SettingState, type Target } from '../rules/setting-state';
import type { Database, Tables } from './tables';

export interface StoredSetting {
  player: string;
  kind: CommandKind;
  /** Zero before it is first saved. */
  version: number;
  /** Who has to put it back. Empty once there is nothing left to do. */
  link: string;
  state: SettingState;
}

export interface SettingUpdate extends StoredSetting {
  /** Targets to log beside its latest. */
  past?: Target[];
}

export const settingKey = ({ player, kind }: { player: string; kind: string }): string =>
  `${player} ${kind}`;

const UPDATE_TRIES = 5;

const settingOf = ({ player, kind, version, link, body }: Tables['holds']): StoredSetting => ({
  player,
  kind,
  version,
  link,
  state: JSON.parse(body) as SettingState,
});

/** What is known of each player's settings, and the log of their steps. */
export class SettingStates {
  constructor(private readonly db: Database) {}

  of(players: string[]): Promise<StoredSetting[]> {
    const all = this.db.selectFrom('holds').selectAll();
    return inChunks(players, async (some) =>
      (await all.where('player', 'in', some).execute()).map(settingOf),
    );
  }

  async holdersOf(players: string[]): Promise<string[]> {
    const links = this.db.selectFrom('holds').select('link').distinct();
    const rows = await inChunks(players, (some) => links.where('player', 'in', some).execute());
    return rows.map(({ link }) => link);
  }

  async playersHeldBy(link: string): Promise<string[]> {
    return (
      await this.db
        .selectFrom('holds')
        .select('player')
        .distinct()
        .where('link', '=', link)
        .execute()
    ).map(({ player }) => player);
  }

  async heldBy(link: string): Promise<StoredSetting[]> {
    return (await this.of(await this.playersHeldBy(link))).filter((one) => one.link === link);
  }

  /** Held by a link that was refused or removed. */
  async unwatched(): Promise<StoredSetting[]> {
    const rows = await this.db
      .selectFrom('holds')
      .selectAll()
      .where('link', '>', '')
      .where('link', 'not in', this.workingLinks())
      .execute();
    return rows.map(settingOf);
  }

  /** Of this user's players, those whose holder has stopped, or lost them before this time. */
  adoptable(userId: string, lostBeforeMs: number) {
    const lost = this.db
      .selectFrom('tenures as theirs')
      .select(['theirs.user_id', 'theirs.player'])
      .where('theirs.absences', '>=', LISTS_TO_LEAVE)
      .where('theirs.missed_at', '<=', lostBeforeMs);
    return this.db
      .selectFrom('tenures')
      .innerJoin('holds', 'holds.player', 'tenures.player')
      .select(['holds.player', 'kind'])
      .where('user_id', '=', userId)
      .where('absences', '=', 0)
      .where('link', 'not in', ['', userId])
      .where((eb) =>
        eb('link', 'not in', this.workingLinks()).or(
          eb.exists(
            lost
              .where('theirs.user_id', '=', sql.ref<string>('holds.link'))
              .where('theirs.player', '=', sql.ref<string>('holds.player')),
          ),
        ),
      )
      .execute();
  }

  /** Off plan by this time, among those that the user has or holds. `notedAtMs` is since when they have it. */
  async offPlanFor(userId: string, byMs: number) {
    const rows = await this.db
      .selectFrom('holds')
      .leftJoin('tenures', (join) =>
        join.onRef('tenures.player', '=', 'holds.player').on('user_id', '=', userId),
      )
      .selectAll('holds')
      .select('noted_at')
      .where('off_plan_at', '<=', byMs)
      .where((eb) => eb('link', '=', userId).or('absences', '=', 0))
      .execute();
    return inChunks(rows, (some) =>
      some.map((row) => ({
        ...settingOf(row),
        atMs: row.off_plan_at ?? 0,
        notedAtMs: row.noted_at ?? 0,
      })),
    );
  }

  async offPlan(nowMs: number): Promise<StoredSetting[]> {
    const all = this.db.selectFrom('holds').selectAll();
    return (await all.where('off_plan_at', '<=', nowMs).execute()).map(settingOf);
  }

  async offPlanCount(nowMs: number): Promise<number> {
    const { count } = await this.db
      .selectFrom('holds')
      .select(({ fn }) => fn.count('player').distinct().as('count'))
      .where('off_plan_at', '<=', nowMs)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** From outside a link's turn, which may write meanwhile. False if it kept doing so. */
  async update(players: string[], change: (stored: StoredSetting) => SettingUpdate) {
    const done = new Set<string>();
    for (let tries = 0, left = players; tries < UPDATE_TRIES; tries++) {
      const changes = (await this.of(left)).flatMap((stored) => {
        const next = done.has(settingKey(stored)) ? stored : change(stored);
        return next.state === stored.state
          ? []
          : { ...next, link: isHeld(next.state) ? next.link : '' };
      });
      for (const key of await this.save(changes)) done.add(key);
      left = changes.filter((one) => !done.has(settingKey(one))).map(({ player }) => player);
      if (!left.length) return true;
    }
    return false;
  }

  /**
   * Saves each unless another writer has since `version` was read, and gives the keys of those saved.
   * So of two instances that want to send one step, only one may.
   */
  async save(changes: SettingUpdate[]): Promise<Set<string>> {
    if (!changes.length) return new Set();
    const inOrder = [...changes].sort((a, b) => (settingKey(a) < settingKey(b) ? -1 : 1));
    const work = (db: Database) => this.saveIn(db, inOrder);
    return this.db.isTransaction ? work(this.db) : this.db.transaction().execute(work);
  }

  private workingLinks() {
    return this.db.selectFrom('links').select('links.user_id').where('status', '!=', 'refused');
  }

  private async saveIn(db: Database, changes: SettingUpdate[]): Promise<Set<string>> {
    const rows = await inChunks(changes, (some) =>
      db
        .insertInto('holds')
        .values(
          some.map(({ player, kind, version, link, state }) => ({
            player,
            kind,
            link,
            version: version + 1,
            body: JSON.stringify(state),
            off_plan_at: offPlanAtMs(state) ?? null,
          })),
        )
        .onConflict((conflict) =>
          conflict
            .columns(['player', 'kind'])
            .doUpdateSet(({ ref }) => ({
              version: ref('excluded.version'),
              link: ref('excluded.link'),
              body: ref('excluded.body'),
              off_plan_at: ref('excluded.off_plan_at'),
            }))
            .where((eb) => eb('holds.version', '=', eb('excluded.version', '-', 1))),
        )
        .returning(['player', 'kind'])
        .execute(),
    );
    const saved = new Set(rows.map(settingKey));
    const steps = changes
      .filter((change) => saved.has(settingKey(change)))
      .flatMap(({ player, kind, state, past = [] }) =>
        [...past, ...(state.target ? [state.target] : [])].map((target) => ({
          player,
          kind,
          seq: target.seq,
          due_at: target.dueAtMs,
          body: JSON.stringify(logged(target)),
        })),
      );
    await inChunks(steps, (some) =>
      db
        .insertInto('steps')
        .values(some)
        .onConflict((conflict) =>
          conflict.columns(['player', 'kind', 'seq']).doUpdateSet(({ ref }) => ({
            due_at: ref('excluded.due_at'),
            body: ref('excluded.body'),
          })),
        )
        .execute(),
    );
    return saved;
  }
}
