// PostgreSQL's time-outs run in real time, which is why `npm test` leaves this file out.
import { sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { problemOf } from '../http/problems';
import { closing, newPostgres, newStorage } from '../testing/database';
import { newPgBouncer } from '../testing/pgbouncer';
import { exportTo, importFrom } from './backup';
import { LOCK_PATIENCE_MS } from './postgres';
import { openStorage } from './storage';

const link = (userId) => ({ userId, email: '', sealedPassword: 'sealed', timeZone: 'UTC' });
const usersIn = async ({ links }) => (await links.all()).map(({ userId }) => userId);

const opened = (where) => closing(openStorage(where));

/** Somebody's `psql`, which has no time-outs. */
async function shell({ url }) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** Does this in an edit, and then stands still until the result is called. */
async function stalledEdit(storage, work) {
  let resume, edit;
  await new Promise((stalled) => {
    edit = storage.edit(async (edited) => {
      await work(edited);
      await new Promise((resolve) => stalled((resume = resolve)));
    });
  });
  onTestFinished(() => resume());
  return () => (resume(), edit);
}

describe.each([
  ['directly', newPostgres],
  ['behind PgBouncer', newPgBouncer],
])('%s', (_, newDatabase) => {
  it('migrates once for instances that start together, and leaves nothing in a session', async () => {
    const where = await newDatabase();
    const instances = await Promise.all([1, 2, 3].map(() => opened(where)));
    const { db } = await opened(where);
    await Promise.all(instances.map((one, at) => one.edit((it) => it.links.put(link(at), 0))));

    const left = sql`select current_setting('lock_timeout') as lock,
      current_setting('idle_in_transaction_session_timeout') as idle,
      (select count(*)::int from pg_locks join pg_database on database = pg_database.oid
        where locktype = 'advisory' and datname = current_database()) as locks`;
    for (const { rows } of await Promise.all([1, 2, 3, 4, 5].map(() => left.execute(db))))
      expect(rows).toEqual([{ lock: '0', idle: '0', locks: 0 }]);
  });

  it('ends the edit of an instance that has stalled, which goes on when it wakes', async () => {
    const where = await newDatabase();
    const [stalled, other] = [await opened(where), await opened(where)];
    const resume = await stalledEdit(stalled, ({ links }) => links.put(link('lost'), 0));
    await vi.waitFor(() => other.edit(({ links }) => links.put(link('other'), 0)), 120_000);

    await expect(resume()).rejects.toThrow();
    await stalled.edit(({ links }) => links.put(link('woken'), 0));
    expect((await usersIn(other)).sort()).toEqual(['other', 'woken']);
  });

  it('ends it too if it stalls in the middle of a large reply', async () => {
    const where = await newDatabase();
    const [stalled, other] = [await opened(where), await opened(where)];
    const queries = vi.spyOn(pg.Client.prototype, 'query');
    let socket, edit;
    await new Promise((paused) => {
      edit = stalled.edit(({ db }) => {
        paused((socket = queries.mock.contexts.at(-1).connection.stream.pause()));
        return sql`select repeat('x', 1000) from generate_series(1, 100000)`.execute(db);
      });
    });
    queries.mockRestore();
    const ending = edit.catch(() => 'ended');
    onTestFinished(() => void socket.destroy());
    await vi.waitFor(() => other.edit(({ links }) => links.put(link('other'), 0)), 120_000);

    socket.destroy();
    expect([await ending, await usersIn(stalled)]).toEqual(['ended', ['other']]);
  });
});

it('lets an export and an import wait for their pipes, while an edit gives up on a lock', async () => {
  const [source, target] = [await opened(await newPgBouncer()), await opened(await newPgBouncer())];
  await source.links.put(link('a'), 0);
  const lines = [];
  await exportTo(source, (line) => lines.push(line));

  let flow, importing;
  const pipe = new Promise((resolve) => (flow = resolve));
  onTestFinished(() => flow());
  const slowLines = [];
  const exporting = exportTo(source, (line) => slowLines.push(line) > 1 && pipe);
  await new Promise((begun) => {
    importing = importFrom(target, async function* () {
      begun();
      await pipe;
      yield* lines;
    });
  });
  const error = await target.edit(usersIn).catch((thrown) => thrown);
  expect(problemOf(error, vi.fn())).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining('database is busy') },
  });
  flow();
  await Promise.all([exporting, importing]);
  expect([slowLines.length, await usersIn(target)]).toEqual([lines.length, ['a']]);
});

it('starts after another instance’s migration, however long that takes', async () => {
  const where = await newPgBouncer();
  await opened(where);
  const [migrating, { db }] = [await shell(where), await newStorage()];
  await migrating.query('begin; select pg_advisory_xact_lock(7406002)');

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const starting = opened(where);
  const waiting = sql`select 1 from pg_locks where objid = 7406002 and not granted`;
  while (!(await waiting.execute(db)).rows.length) await sleep(50);
  // The client's limits are on this clock, and the server's on the real one.
  vi.advanceTimersByTime(3_600_000);
  vi.useRealTimers();
  await sleep(LOCK_PATIENCE_MS + 1000);
  await migrating.query('commit');
  expect(await usersIn(await starting)).toEqual([]);
});
