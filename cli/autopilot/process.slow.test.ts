// The real process, in real time, which is why `npm test` leaves this file out.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newPostgres } from '../../autopilot/testing/database';
import { mockStage } from '../../autopilot/testing/mock-stage';
import { newPgBouncer } from '../../autopilot/testing/pgbouncer';
import { DEMO_PASSWORD } from '../../mock-api/personas';

const COMMAND = ['--import', 'tsx', 'cli/roomtone.ts', 'autopilot'];
const PLAYERS = Array.from({ length: 300 }, (_, index) => index + 1)
  .filter((store) => store % 5 && store % 20 !== 8 && store % 100 !== 63)
  .map((store) => `1-${100_000 + store}`);
const until = (isDone: () => unknown, timeout = 30_000) =>
  vi.waitUntil(isDone, { timeout, interval: 10 });
const wall = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 16);

async function setUp(database: string) {
  const home = mkdtempSync(join(tmpdir(), 'roomtone-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const data = join(home, 'data');
  const shared = database !== 'SQLite' && {
    DATABASE_URL: (await (database === 'PgBouncer' ? newPgBouncer : newPostgres)()).url,
    ROOMTONE_SECRET: 'one secret for both instances',
  };
  const env = {
    ...process.env,
    DATABASE_URL: '',
    ROOMTONE_SECRET: '',
    XDG_CONFIG_HOME: join(home, 'config'),
    ...shared,
  };
  let [url, output] = ['', ''];
  const stage = await mockStage({ fleetSize: 300 }, () => url);
  const serving = ['--api', stage.apiUrl, '--port', '0', '--data', data, '--poll-seconds', '5'];

  async function start() {
    const child = spawn(process.execPath, [...COMMAND, ...serving], { env });
    const closed = once(child, 'close');
    onTestFinished(() => void child.kill('SIGKILL'));
    let own = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => ([own, output] = [own + text, output + text]));
    await until(() => /"url"/.test(own) || child.exitCode !== null);
    url = /"url":"([^"]+)/.exec(own)?.[1] ?? own;
    return (signal: NodeJS.Signals) => (child.kill(signal), closed);
  }

  const run = (args: string[], more = {}, input?: string) =>
    spawnSync(process.execPath, [...COMMAND, ...args], {
      env: { ...env, ...more },
      input,
      encoding: 'utf8',
      timeout: 20_000,
    });
  const user = stage.user('fleet');
  const muteAll = () =>
    user.ok('POST /events', {
      name: 'Hush',
      players: PLAYERS,
      start: wall(-1),
      end: wall(2),
      muted: true,
    });
  async function statuses() {
    const pages = await Promise.all([1, 2, 3].map((page) => user.ok(`GET /steps?page=${page}`)));
    return pages.flatMap(({ steps }) => steps.map(({ status }: { status: string }) => status));
  }
  /** The mock's players check in when its clock says, so that is wound on. */
  async function allSettled() {
    await vi.waitUntil(
      async () => {
        stage.world.clock.advance(15);
        const all = await statuses();
        return (
          all.length === PLAYERS.length &&
          all.every((status) => ['confirmed', 'needless'].includes(status))
        );
      },
      { timeout: 300_000, interval: 1000 },
    );
    expect(PLAYERS.filter((player) => !stage.sound(player).muted)).toEqual([]);
    expect(stage.commands()).toHaveLength(new Set(stage.commands().map(({ id }) => id)).size);
  }
  return {
    ...stage,
    home,
    data,
    serving,
    start,
    run,
    user,
    muteAll,
    allSettled,
    output: () => output,
  };
}

describe.each(['SQLite', 'PostgreSQL'])('on %s', (database) => {
  it('loses no plan and forgets no step when it is killed during a change', async () => {
    const { start, user, muteAll, commands, control, allSettled, output } = await setUp(database);
    const end = await start();
    await user.link();
    await control('POST', '/faults', {
      method: 'PATCH',
      kind: 'delay',
      delayMs: 20,
      afterApplying: true,
    });
    const event = await muteAll();
    await until(() => commands().length >= 130);
    await end('SIGKILL');
    expect(commands().length).toBeLessThan(PLAYERS.length - 20);

    const stop = await start();
    expect((await user.ok('GET /events')).events).toEqual([event]);
    await allSettled();
    expect(await stop('SIGTERM')).toEqual([0, null]);
    expect(
      output()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).event),
    ).toContain('stopped');
  });
});

it.each([
  ['PostgreSQL', 'SIGKILL'],
  ['PgBouncer', 'SIGSTOP'],
])(
  'sends each step once from two instances on %s, and takes over after a %s',
  async (database, signal) => {
    const { start, user, muteAll, commands, control, allSettled } = await setUp(database);
    const endFirst = await start();
    await user.link();
    await until(async () => (await user.ok('GET /link')).lastSeenAt);
    await start();
    await control('POST', '/faults', {
      method: 'PATCH',
      kind: 'delay',
      delayMs: 20,
      afterApplying: true,
    });
    await muteAll();
    await until(() => commands().length >= 50);
    void endFirst(signal);
    const sent = commands().length;
    await until(() => commands().length > sent + 4, 60_000);
    await allSettled();
  },
);

it('keeps the password out of every file, guards its folder and its secret, and moves to PostgreSQL', async () => {
  const { start, user, muteAll, allSettled, home, data, serving, run, output } =
    await setUp('SQLite');
  const stop = await start();
  await user.link();
  await muteAll();
  await allSettled();
  expect(run(serving)).toMatchObject({ status: 2, stderr: expect.stringContaining('is using') });
  await stop('SIGTERM');
  expect(run(serving, { ROOMTONE_SECRET: 'quite another secret' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not open'),
  });

  const secretFile = join(home, 'config/roomtone/secret');
  expect([statSync(secretFile).mode & 0o777, output().includes(secretFile)]).toEqual([0o600, true]);
  const backup = run(['export', '--data', data]).stdout;
  const written = [
    backup,
    output(),
    ...readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1')),
  ].join();
  expect(
    [DEMO_PASSWORD, user.token ?? '', readFileSync(secretFile, 'utf8')].filter((secret) =>
      written.includes(secret),
    ),
  ).toEqual([]);

  const postgres = { DATABASE_URL: (await newPostgres()).url };
  expect(run(['import'], postgres, backup).stdout).toMatch(/^Imported \d+ rows/);
  expect(run(['export'], postgres).stdout.split('\n').sort()).toEqual(backup.split('\n').sort());
});
