import { sql, type Kysely, type Migration } from 'kysely';
import type { CommandKind } from '../../src/domain/playback/command';

/** Times are epoch milliseconds. A `body` is JSON. */
export interface Tables {
  links: {
    user_id: string;
    email: string;
    sealed_password: string;
    time_zone: string;
    status: 'on' | 'closing' | 'refused';
    status_at: number;
    health: string;
    /** Counts up when its work has changed. */
    pokes: number;
    owner: string;
    lease_until: number;
  };
  instances: { id: string; seen_at: number };
  proofs: { token_hash: string; user_id: string; at: number };
  attempts: { id: string; user_id: string; at: number };
  plans: {
    id: string;
    author: string;
    revision: number;
    saved_at: number;
    /** An event's end on the wall. */
    ends: string | null;
    body: string;
  };
  plan_players: { player: string; plan_id: string };
  zones: { place: string; time_zone: string };
  holds: { player: string; kind: CommandKind; version: number; link: string; body: string };
  steps: { player: string; kind: CommandKind; seq: number; due_at: number; body: string };
  saved: { user_id: string; key: string; body: string };
}

export type Database = Kysely<Tables>;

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

const running = (statements: string[]): Migration => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

/** Add to these, and never edit one that has been released. */
export const MIGRATIONS: Record<string, Migration> = { '0001': running(FIRST) };

/** Both databases limit the parameters of a statement. */
function chunksOf<T>(items: T[], size = 1000): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export async function inChunks<T, Row>(
  items: T[],
  run: (some: T[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const some of chunksOf(items)) rows.push(...(await run(some)));
  return rows;
}
