import { DEFAULT_MIGRATION_TABLE, sql, type Migration } from 'kysely';
import type { Database } from './tables';
import { upgradeRows } from './upgrade-rows';

// The same in both databases. A double holds any time exactly, and both give it back as a number.
const FIRST = [
  `create table links (user_id text primary key, email text not null, sealed_password text not null,
    time_zone text not null, status text not null, status_at double precision not null,
    health text not null, pokes integer not null, owner text not null,
    lease_until double precision not null)`,
  'create table instances (id text primary key, seen_at double precision not null)',
  `create table proofs (token_hash text primary key, user_id text not null,
    at double precision not null)`,
  'create table attempts (id text primary key, user_id text not null, at double precision not null)',
  `create table plans (id text primary key, author text not null, revision integer not null,
    saved_at double precision not null, ends text, body text not null)`,
  'create index plans_by_author on plans (author)',
  'create table plan_players (player text not null, plan_id text not null, primary key (player, plan_id))',
  'create index plan_players_by_plan on plan_players (plan_id)',
  'create table zones (place text primary key, time_zone text not null)',
  `create table holds (player text not null, kind text not null, version integer not null,
    link text not null, body text not null, primary key (player, kind))`,
  'create index holds_by_link on holds (link)',
  `create table steps (player text not null, kind text not null, seq integer not null,
    due_at double precision not null, body text not null, primary key (player, kind, seq))`,
  'create index steps_by_time on steps (due_at)',
  'create table saved (user_id text not null, key text not null, body text not null, primary key (user_id, key))',
];

/** `inKeyOrder` has SQLite keep the rows in the key's own tree, which halves their size. */
const second = (inKeyOrder: string) => [
  "alter table links add column portal text not null default ''",
  'create table watches (player text primary key, recorded_at double precision not null, body text not null)',
  `create table spells (player text not null, to_at double precision not null, kind text not null,
    from_at double precision not null, primary key (player, to_at, kind)) ${inKeyOrder}`,
  `create table plays (player text not null, started_at double precision not null,
    track double precision not null, primary key (player, started_at, track)) ${inKeyOrder}`,
  `create table tracks (id double precision primary key, heard_at double precision not null,
    body text not null)`,
  `create table tenures (user_id text not null, player text not null, since double precision not null,
    noted_at double precision not null, absences integer not null, missed_at double precision,
    primary key (user_id, player)) ${inKeyOrder}`,
  `create table changes (player text not null, at double precision not null, id text not null,
    body text not null, primary key (player, at, id)) ${inKeyOrder}`,
  'create index changes_by_time on changes (at)',
  `create table misses (at double precision not null, id text not null, player text not null,
    body text not null, primary key (at, id))`,
  `create table alerts (user_id text primary key, revision integer not null, settings text not null,
    memory text not null)`,
  `create table outbox (id text primary key, user_id text not null, recipient text not null,
    shown_to text not null, topic text not null, at double precision not null, next_at double precision,
    tries integer not null, status text not null, result text, subject text not null,
    body text not null)`,
  'create index outbox_by_user on outbox (user_id, at)',
  'create index outbox_by_turn on outbox (next_at)',
];

const THIRD = [
  'alter table tenures add column place text',
  'alter table tenures add column last_seen_at double precision',
  'create index tenures_by_player on tenures (player)',
  'create index tenures_by_place on tenures (place)',
  'create index tenures_by_time on tenures (noted_at)',
  `create table lists (user_id text primary key, listed_at double precision not null,
    whole_at double precision)`,
  `create table hidden_ranges (user_id text not null, player text not null,
    from_at double precision not null, to_at double precision not null, newcomer text,
    primary key (user_id, player, from_at))`,
  'create index hidden_ranges_by_newcomer on hidden_ranges (newcomer)',
  'alter table plans add column starts text',
  "alter table plans add column players text not null default '[]'",
  'drop table plan_players',
  'drop index plans_by_author',
  'create index plans_by_time on plans (author, ends, starts, id)',
  'drop index steps_by_time',
  'create index steps_in_order on steps (due_at desc, player, kind, seq desc)',
  'create index steps_by_player on steps (player, due_at)',
  "create index outages_in_order on spells (from_at desc, player) where kind = 'outage'",
  "create index outages_by_player on spells (player, from_at) where kind = 'outage'",
  'alter table holds add column off_plan_at double precision',
  'create index holds_off_plan on holds (off_plan_at) where off_plan_at is not null',
  `create table restores (user_id text primary key, backup_at double precision not null,
    told_at double precision)`,
  'alter table alerts add column signing_key text',
  'alter table outbox add column retry_after double precision not null default 0',
  // It queued missed steps for alerts, which now tell of rooms. The steps stay in their log.
  'drop table misses',
];

const FOURTH = [
  'alter table plans add column group_id text',
  'alter table plans add column created_at double precision',
  'alter table plans add column author_name text',
  'create index plans_by_group on plans (group_id) where group_id is not null',
  `create table store_groups (id text primary key, name text not null, author text not null,
    revision integer not null, size integer not null)`,
  `create table group_stores (group_id text not null, place text not null,
    primary key (group_id, place))`,
  'create index group_stores_by_place on group_stores (place)',
  'create table hours (id text primary key, time_zone text, body text not null)',
  'create index hours_by_zone on hours (time_zone) where time_zone is not null',
  `create table hours_uses (level text not null, key text not null, hours_id text not null,
    primary key (level, key))`,
  'create table default_authors (user_id text primary key)',
  'create table new_stores (user_id text not null, place text not null, primary key (user_id, place))',
  `create index changes_into_range on changes (at) where body like '%"isIntoRange":true%'`,
];

const FIFTH = [
  'alter table store_groups add column seq integer not null default 0',
  'alter table group_stores add column sold_at double precision',
  `create table passes (id text primary key, maker text not null, token_hash text not null unique,
    replaced_hash text, status text not null, created_at double precision not null,
    ends_at double precision, used_at double precision, remind_at double precision, body text not null)`,
  'create index passes_by_maker on passes (maker, remind_at)',
  'create index passes_by_replaced on passes (replaced_hash)',
];

const running = (statements: string[], after?: (db: Database) => Promise<void>): Migration => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
    await after?.(db as Database);
  },
});

/** Add to these, and never edit one that has been released. */
export const migrationsFor = (isPostgres: boolean): Record<string, Migration> => ({
  '0001': running(FIRST),
  '0002': running(second(isPostgres ? '' : 'without rowid')),
  '0003': running(THIRD, upgradeRows),
  '0004': running(FOURTH),
  '0005': running(FIFTH),
});

export const MIGRATION_COUNT = Object.keys(migrationsFor(false)).length;

/** How many have run on this database. */
export async function migrationCountOf(db: Database): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return 0;
  return (await sql`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db)).rows
    .length;
}

/** When the first migration ran. */
export async function createdMsOf(db: Database): Promise<number> {
  const { rows } = await sql<{
    at: string;
  }>`select min(timestamp) as at from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return Date.parse(rows[0]?.at ?? '');
}
