// Gets the project in the three ways that a user can, and does the main job with what they give.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { startMock } from '../mock-api/listen';
import { DEMO_PASSWORD, personas } from '../mock-api/personas';
import { version } from '../package.json';
import { checklist } from './checklist';
import { launchChromium } from './chromium';
import { button } from './demo-steps';
import { freePort } from './hosts/launch';
import { startServing } from './running-command';

const DRESSING = ['--port', '0', '--company', 'Harbor Coffee', '--locations', '40', '--seed', '7'];
const WITH_LIBSQL = /^@libsql @neon-rs detect-libc libsql roomtone$/;

const scratch = mkdtempSync(join(tmpdir(), 'roomtone-package-'));
const clone = join(scratch, 'clone');
const browser = await launchChromium();
const { check, finish } = checklist('package');

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** What a clone would hold if everything were committed now. */
function cloneWorkingTree(): void {
  // Another suite may be writing its reports meanwhile.
  const isKept = (path: string) => !/^(node_modules|\.git|reports)$/.test(path);
  cpSync('.', clone, { recursive: true, filter: isKept });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '--all');
  run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');
  run(clone, 'git', 'clean', '-dfx');
}

async function steerAPlayer(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole('button', { name: personas.manager.label }).click();
  await page.getByRole('region', { name: 'Now playing' }).waitFor();
  assert.match(await page.getByRole('combobox', { name: 'Player' }).inputValue(), /Harbor Coffee/);
  await page.getByRole('button', { name: 'Volume up' }).click();
  await page.getByText('Volume has been adjusted').waitFor();
}

async function checkStart(): Promise<void> {
  const server = await startServing('npm', ['start', '--', ...DRESSING], clone);
  const page = await browser.newPage();
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  try {
    await steerAPlayer(page, server.url);
    for (const link of await page
      .getByRole('navigation', { name: 'Main' })
      .getByRole('link')
      .all()) {
      await link.click();
      await page.waitForLoadState('networkidle');
    }
    assert.equal(loads, 1, 'the page was reloaded');
    // The machine's own npm settings may draw warnings, which the project cannot help.
    assert.doesNotMatch(
      server.output(),
      /new dependencies optimized|error|npm warn (?!Unknown (user|global|env) config)/i,
    );

    const flags = ['--port', '0', '--api', `${server.url}/api`];
    const proxy = await startServing('npm', ['start', '--', ...flags], clone);
    try {
      assert.match(await (await fetch(`${proxy.url}/api/generate/csrf`)).text(), /"csrf":/);
      assert.deepEqual(await (await fetch(`${proxy.url}/config.json`)).json(), {
        apiBaseUrl: '/api',
      });
    } finally {
      await proxy.stop();
    }
  } finally {
    await page.close();
    await server.stop();
  }
}

const commandIn = (folder: string) => join(folder, 'node_modules/.bin/roomtone');

/** Installs into a new folder, and returns it. */
async function checkInstall(name: string, packages: RegExp, install: () => string[]) {
  const folder = join(scratch, name.replaceAll(' ', '-'));
  const roomtone = commandIn(folder);

  await check(`${name}: installs with no sources, and no package that it does not need`, () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', ...install());
    const visible = (path: string) =>
      readdirSync(join(folder, path)).filter((file) => file[0] !== '.');
    assert.match(visible('node_modules').join(' '), packages);
    assert.ok(!visible('node_modules/roomtone').some((file) => /^(src|node_modules)$/.test(file)));
  });

  await check(`${name}: --help, --version and a wrong option`, () => {
    assert.match(run(folder, roomtone, '--help'), /roomtone demo[^]+roomtone check/);
    assert.equal(run(folder, roomtone, '--version'), version);
    const { status, stderr } = spawnSync(roomtone, ['demo', '--prot', '1'], { encoding: 'utf8' });
    assert.deepEqual([status, stderr.split('.')[0]], [2, 'Unknown option --prot']);
  });

  return folder;
}

/** The hash of each installed file, by its path. */
function filesIn(folder: string): Record<string, string> {
  const root = join(folder, 'node_modules/roomtone');
  const hashOf = (path: string) =>
    createHash('sha256')
      .update(readFileSync(join(root, path)))
      .digest('hex');
  return Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, hashOf(path)]),
  );
}

async function checkDemos(folder: string): Promise<void> {
  const roomtone = commandIn(folder);

  await check('The demo, its panel and the API check', async () => {
    const { url, stop } = await startServing(roomtone, ['demo', ...DRESSING], folder);
    const page = await browser.newPage();
    try {
      await steerAPlayer(page, url);
      await page.goto(`${url}/__mock/`);
      await page.getByText('Demo for Harbor Coffee').waitFor();

      assert.equal((await fetch(`${url}/autopilot/health`)).status, 200);

      const credentials = {
        ROOMTONE_EMAIL: personas.manager.email,
        ROOMTONE_PASSWORD: DEMO_PASSWORD,
      };
      const env = { ...process.env, ...credentials };
      const { status, stdout } = spawnSync(roomtone, ['check', '--api', `${url}/api`], { env });
      assert.match(String(stdout), /GET \/user +spec +matches[^]+FAIL +The state ids/);
      assert.equal(status, 1);
    } finally {
      await page.close();
      await stop();
    }
  });

  await check('The hosted demo, from its front page to a sandbox', async () => {
    const key = (process.env.ROOMTONE_DEMO_KEY = 'the key of a test team');
    const { url, stop } = await startServing(roomtone, ['demo', '--shared', '--port', '0'], folder);
    const page = await browser.newPage();
    try {
      await page.goto(url);
      await page.getByLabel('Team key').fill(key);
      await page.getByLabel('Prospect’s name').fill('Harbor Coffee');
      await page.getByRole('button', { name: 'Make the link' }).click();
      await page.getByAltText('QR code').waitFor();
      await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
      await page.getByRole('link', { name: 'Schedules' }).waitFor();
    } finally {
      await page.close();
      await stop();
    }
  });
}

const autopilotIn = (folder: string) => ({
  data: ['--data', join(folder, 'data')],
  env: { ...process.env, DATABASE_URL: '', ROOMTONE_SECRET: 'a secret for this check alone' },
});

async function checkServe(folder: string): Promise<void> {
  const mock = await startMock();
  const { data, env } = autopilotIn(folder);
  // The demo's build of SQLite takes memory, and must not be loaded.
  rmSync(join(folder, 'node_modules/roomtone/dist-cli/sqlite'), { recursive: true });
  const metricsPort = String(await freePort());
  const args = ['--api', `${mock.url}/api`, '--port', '0', '--metrics-port', metricsPort, ...data];
  const { url, stop, output } = await startServing(
    commandIn(folder),
    ['serve', ...args],
    folder,
    env,
  );
  const page = await browser.newPage({ baseURL: url });
  try {
    await page.goto('/');
    await button(page, 'Sign In').waitFor();
    assert.doesNotMatch(await page.locator('body').innerText(), /demo|example\.com/i);
    await page.getByLabel(/^e-?mail/i).fill(personas.manager.email);
    await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
    await button(page, 'Sign In').click();
    await button(page, 'Volume up').click();
    await page.getByText('Volume has been adjusted').waitFor();
    await page.getByRole('link', { name: 'Schedules' }).waitFor();

    assert.match(output(), /ok +API[^]+ok +Autopilot[^]+NO +Mail[^]+NO +Payments[^]+NO +State ids/);
    assert.equal((await fetch(`${url}/health`)).status, 200);
    assert.equal((await fetch(`${url}/metrics`)).status, 404);
    assert.match(
      await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text(),
      /roomtone_/,
    );
    const exporting = ['autopilot', 'export', ...data];
    assert.match(String(execFileSync(commandIn(folder), exporting, { env })), /\{"end":true\}\n$/);
  } finally {
    await page.close();
    await stop();
    await mock.close();
  }
  assert.match(output(), /"event":"stopped"/);
}

try {
  cloneWorkingTree();
  await check('A fresh clone: npm start, with the mock and with --api', checkStart);
  const packed = await checkInstall('npm pack', /^roomtone$/, () => {
    const tarball = run(clone, 'npm', 'pack', '--silent');
    // With an empty cache, as on a laptop that has never had a network.
    return ['--offline', '--cache', join(scratch, 'cache'), join(clone, tarball)];
  });
  await checkDemos(packed);
  await check('npm pack: with no network, Autopilot says what it lacks', () => {
    const { data, env } = autopilotIn(packed);
    const args = ['autopilot', '--api', 'http://127.0.0.1:9', '--port', '0', ...data];
    const { status, stderr } = spawnSync(commandIn(packed), args, { env, encoding: 'utf8' });
    assert.match(stderr, /^A database in a folder needs the package libsql.+\n.+\n$/);
    assert.equal(status, 2);
  });
  const fromGit = await checkInstall('git URL', WITH_LIBSQL, () => [`git+${pathToFileURL(clone)}`]);
  await check('git URL: the same files as the tarball, and so the same demos', () =>
    assert.deepEqual(filesIn(fromGit), filesIn(packed)),
  );
  await check('git URL: serve runs in an empty folder, which can be exported meanwhile', () =>
    checkServe(fromGit),
  );
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
finish();
