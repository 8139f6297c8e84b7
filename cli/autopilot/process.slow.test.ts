// The real process, in real time, which is why `npm test` leaves this file out.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newFolder, newPostgres } from '../../autopilot/testing/database';
import { mockStage } from '../../autopilot/testing/mock-stage';
import { newPgBouncer } from '../../autopilot/testing/pgbouncer';
import { smallDisk } from '../../autopilot/testing/small-disk';
import { sqliteShell } from '../../autopilot/testing/sqlite-shell';
import { DEMO_PASSWORD } from '../../mock-api/personas';

const COMMAND = ['--import', 'tsx', 'cli/roomtone.ts', 'autopilot'];
const PLAYERS = Array.from({ length: 300 }, (_, index) => index + 1)
  .filter((store) => store % 5 && store % 20 !== 8 && store % 100 !== 63)
  .map((store) => `1-${100_000 + store}`);
const until = (isDone: () => unknown, timeout = 30_000) =>
  vi.waitUntil(isDone, { timeout, interval: 10 });
const wall = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 16);

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'));
/** One line, and so no stack and no source. */
const refusal = (words: string) => ({
  status: 2,
  stderr: expect.stringMatching(new RegExp(`^.*(${words}).*\n$`)),
});

async function setUp(database: string, disk?: string) {
  const home = newFolder();
  const data = join(disk ?? home, 'data');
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

  /** It does not hold this thread, whose kept connections would go stale meanwhile. */
  const run = (args: string[], more = {}, input: string | Buffer = '') =>
    new Promise((ended) => {
      const options = { env: { ...env, ...more }, timeout: 120_000, maxBuffer: Infinity };
      const child = execFile(
        process.execPath,
        [...COMMAND, ...args],
        options,
        (_, stdout, stderr) => ended({ status: child.exitCode, stdout, stderr }),
      );
      // It may end without reading.
      child.stdin.on('error', () => {}).end(input);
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
    env,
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
  expect(await run(serving)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is using'),
  });
  await stop('SIGTERM');
  expect(await run(serving, { ROOMTONE_SECRET: 'quite another secret' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not open'),
  });

  const secretFile = join(home, 'config/roomtone/secret');
  expect([statSync(secretFile).mode & 0o777, output().includes(secretFile)]).toEqual([0o600, true]);
  const backup = (await run(['export', '--data', data])).stdout;
  const written = [backup, output(), ...filesIn(data)].join();
  expect(
    [DEMO_PASSWORD, user.token ?? '', readFileSync(secretFile, 'utf8')].filter((secret) =>
      written.includes(secret),
    ),
  ).toEqual([]);

  const postgres = { DATABASE_URL: (await newPostgres()).url };
  expect((await run(['import'], postgres, backup)).stdout).toMatch(/^Imported \d+ rows/);
  const rowsOf = (text: string) => text.split('\n').slice(1).sort();
  expect(rowsOf((await run(['export'], postgres)).stdout)).toEqual(rowsOf(backup));
});

it('loses nothing at a kill after the shell and an export have read the live database', async () => {
  const { start, user, muteAll, data, run } = await setUp('SQLite');
  const kill = await start();
  await user.link();
  const shell = sqliteShell(data);
  expect(await shell.ask('select count(*) from links')).toBe('1');
  await shell.quit();
  expect((await run(['export', '--data', data])).stdout).toMatch(
    /"table":"links"[^]+\{"end":true\}\n$/,
  );
  expect(await run(['import', '--data', data])).toMatchObject(refusal('is using'));

  const event = await muteAll();
  await kill('SIGKILL');
  await start();
  expect((await user.ok('GET /events')).events).toEqual([event]);
});

it('backs up by itself, is restored from that, and keeps no password that was deleted', async () => {
  const { start, user, muteAll, data, run, output } = await setUp('SQLite');
  let stop = await start();
  await user.link();
  const event = await muteAll();
  const sealed = await sqliteShell(data).ask('select sealed_password from links');
  await stop('SIGTERM');

  stop = await start();
  await until(() => output().includes('backed-up'));
  const backup = readFileSync(/"backed-up","file":"([^"]+)/.exec(output())?.[1]);
  const isInAFile = () => filesIn(data).some((bytes) => bytes.includes(sealed));
  expect(isInAFile()).toBe(true);
  await user.ok('DELETE /link?now=true');
  await until(() => !isInAFile());
  await stop('SIGTERM');

  for (const name of readdirSync(data))
    if (name.startsWith('autopilot.db')) rmSync(join(data, name));
  expect((await run(['import', '--data', data], {}, backup)).stdout).toMatch(
    /^Imported \d+ rows.\nThe backup is from .+\nIt has no password for 1 user/,
  );
  await start();
  expect(await user.ok('GET /link')).toMatchObject({
    status: 'refused',
    restoredFrom: expect.any(String),
  });
  await user.link();
  expect((await user.ok('GET /events')).events).toMatchObject([{ id: event.id }]);
});

it('names a full disk while it runs and as it starts, and goes on once there is room', async (test) => {
  const disk = smallDisk(test);
  const { start, user, data, serving, run, env } = await setUp('SQLite', disk.path);
  const health = () => user.call('GET /health');
  const stop = await start();
  await user.link();
  disk.fill();
  await until(async () => (await health()).text.includes('The disk is full.'), 300_000);
  expect((await health()).status).toBe(503);
  const backup = (await run(['export', '--data', data])).stdout;
  disk.makeRoom();
  expect((await health()).status).toBe(200);
  expect(await stop('SIGTERM')).toEqual([0, null]);

  disk.fill();
  const full = refusal('The disk is full');
  expect(await run(serving)).toMatchObject(full);
  expect(await run(['import', '--data', join(disk.path, 'new')], {}, backup)).toMatchObject(full);
  const elsewhere = newFolder();
  await run(['import', '--data', elsewhere], {}, backup);
  const file = openSync(join(disk.path, 'export.jsonl'), 'w');
  const exported = spawnSync(process.execPath, [...COMMAND, 'export', '--data', elsewhere], {
    env,
    stdio: ['ignore', file, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(file);
  expect(exported).toMatchObject(refusal('The export is not whole. The disk is full'));

  disk.makeRoom();
  const stopAgain = await start();
  expect(await user.ok('GET /link')).toMatchObject({ status: 'on' });
  await stopAgain('SIGTERM');
  disk.makeReadOnly();
  expect(await run(serving)).toMatchObject(refusal('The disk is read-only'));
});

it('names a file that is no database, and leaves it as it is', async () => {
  const { data, serving, run } = await setUp('SQLite');
  const [file, text] = [
    join(data, 'autopilot.db'),
    'An export, saved under the wrong name.\n'.repeat(9),
  ];
  mkdirSync(data);
  writeFileSync(file, text);
  for (const args of [serving, ['export', '--data', data], ['import', '--data', data]])
    expect(await run(args)).toMatchObject(refusal('Its file is not a database'));
  expect(readFileSync(file, 'utf8')).toBe(text);
  for (const verb of ['export', 'import'])
    expect(await run([verb, '--data', file])).toMatchObject(
      refusal('A file stands where|There is no database'),
    );
});
