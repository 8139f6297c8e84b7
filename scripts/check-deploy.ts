// Runs `roomtone serve` as its systemd unit does, behind deploy/Caddyfile, and checks the other files in deploy/.
// It needs caddy, systemd-analyze and docker-compose, but no running systemd or container engine.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { readFlags } from '../cli/flags';
import { SERVE_FLAGS, siteSettings } from '../cli/serve/flags';
import { buildSite } from './build-site';
import { checklist } from './checklist';
import { composedWith, instruction } from './deploy/containers';
import { DOMAIN, startCaddy, VISITOR } from './deploy/start-caddy';
import { argumentsOf, requirePathsIn, verifyUnit } from './deploy/units';
import { eventually } from './eventually';
import { startServing } from './running-command';

const TOKEN = 'a-token-that-resets-a-password';
const RESET_PATHS = [`/password/reset/${TOKEN}`, `/jimmyjohns/password/reset/${TOKEN}`];
const SECRET = 'the secret of a test server';
const ROOMTONE = [
  '--import',
  import.meta.resolve('./tsx-in-threads.js'),
  resolve('cli/roomtone.ts'),
];

const scratch = mkdtempSync(join(tmpdir(), 'roomtone-deploy-'));
const { check, finish } = checklist('deploy');

async function startRoomtone(api: string) {
  const config = join(scratch, 'config.json');
  const brands = [{ id: 'harbor', name: 'Harbor Sound', hosts: [DOMAIN] }];
  writeFileSync(config, JSON.stringify({ brands }));
  const args = argumentsOf('roomtone.service', {
    '${ROOMTONE_API}': [api],
    '/var/lib/roomtone': [join(scratch, 'data')],
    '/etc/roomtone/config.json': [config],
    $ROOMTONE_OPTIONS: ['--port', '0'],
  });
  // With none of this shell's variables, which may name a real database or mail server.
  return startServing(process.execPath, [...ROOMTONE, ...args], '.', { ROOMTONE_SECRET: SECRET });
}

function runHealthCheck(port: string) {
  const [, ...args] = JSON.parse(instruction('HEALTHCHECK').replace(/.* CMD /, '')) as string[];
  const onPort = args.map((word) => word.replace(`:${instruction('EXPOSE')}/`, `:${port}/`));
  assert.notDeepEqual(onPort, args, 'The health check does not call the exposed port.');
  return promisify(execFile)(process.execPath, onPort);
}

async function checkBehindCaddy(roomtone: Awaited<ReturnType<typeof startRoomtone>>) {
  const { port } = new URL(roomtone.url);
  const caddy = await startCaddy(scratch, `127.0.0.1:${port}`);
  const statusesOfResets = (get: typeof caddy.get) =>
    Promise.all(
      RESET_PATHS.map(
        async (path) => (await get(path, { referer: `https://${DOMAIN}${path}` })).status,
      ),
    );
  try {
    await check('The portal comes over HTTPS, with its headers and its Brotli files', async () => {
      const { status, headers, body } = await caddy.get('/schedules');
      assert.equal(status, 200);
      assert.match(String(headers['content-security-policy']), /^default-src 'none'/);
      assert.match(headers['strict-transport-security'] ?? '', /^max-age=/);
      const [script = ''] = /\/assets\/[^"]+\.js/.exec(body) ?? [];
      const asset = await caddy.get(script, { 'accept-encoding': 'gzip, br' });
      assert.equal(asset.headers['content-encoding'], 'br');
      assert.equal((await caddy.get('/metrics')).status, 404);
    });

    await check('Plain HTTP leads to HTTPS', async () => {
      const { status, headers } = await caddy.getPlain('/schedules');
      assert.equal(status, 308);
      assert.match(headers.location ?? '', /^https:\/\/portal\.localhost(:\d+)?\/schedules$/);
    });

    await check("The API gets the visitor's address, whatever the visitor claims", async () => {
      for (const claim of [{}, { 'x-forwarded-for': '192.0.2.1' }] as Record<string, string>[])
        assert.equal((await caddy.get('/api/user', claim)).body, VISITOR);
    });

    await check("Autopilot gets the visitor's Host, and so its brand", async () => {
      const { body } = await caddy.get('/autopilot/stop', {
        'x-forwarded-host': 'other.localhost',
      });
      assert.match(body, /<p>Harbor Sound<\/p>/);
    });

    await check('An address of nearly 128 kB passes, over HTTP/1.1 and HTTP/2', async () => {
      const path = `/autopilot/health?players=${'1'.repeat(127 * 1024)}`;
      assert.equal((await caddy.get(path)).status, 200);
      assert.equal(await caddy.statusOverHttp2(path), 200);
    });

    await check("The image's health check passes while Roomtone runs", () => runHealthCheck(port));

    await check('A reset token is in no log, even after a 502', async () => {
      assert.deepEqual(await statusesOfResets(caddy.getPlain), [308, 308]);
      assert.deepEqual(await statusesOfResets(caddy.get), [200, 200]);
      await roomtone.stop();
      assert.deepEqual(await statusesOfResets(caddy.get), [502, 502]);
      await eventually(async () => assert.equal(caddy.log().match(/"status":502/g)?.length, 2));
      assert.doesNotMatch(caddy.log() + roomtone.output(), new RegExp(TOKEN));
    });

    await check("The image's health check fails once Roomtone has stopped", () =>
      assert.rejects(runHealthCheck(port), { code: 1 }),
    );

    await check('Caddy asked no public authority, and installed and opened nothing', () => {
      assert.match(caddy.log(), /admin endpoint disabled/);
      assert.match(caddy.log(), /trust store installation disabled/);
      assert.doesNotMatch(caddy.log(), /acme/i);
    });
  } finally {
    await caddy.stop();
  }
}

async function checkUnits(): Promise<void> {
  for (const unit of ['roomtone.service', 'roomtone-autopilot.service'])
    await check(`${unit} is valid`, () => verifyUnit(unit, scratch));
  await check("The units' paths are those of the manual", () => {
    requirePathsIn('docs/go-live.md', 'roomtone.service');
    requirePathsIn('docs/deploy.md', 'roomtone-autopilot.service');
  });
}

async function checkContainers(api: string): Promise<void> {
  const least = {
    ROOMTONE_API: 'https://api.example.com',
    ROOMTONE_DOMAIN: 'portal.example.com',
    ROOMTONE_SECRET: SECRET,
  };

  await check('Compose publishes Caddy alone, and Roomtone trusts only its address', () => {
    for (const network of [{}, { ROOMTONE_NETWORK: '10.9.8' }] as Record<string, string>[]) {
      const { roomtone, caddy, postgres } = composedWith(scratch, { ...least, ...network });
      const { config, ...given } = readFlags(roomtone.command.slice(1), SERVE_FLAGS);
      assert.deepEqual(siteSettings(given).trustedProxies, [caddy.networks.default?.ipv4_address]);
      assert.deepEqual(
        roomtone.volumes.map(({ target }) => target),
        [instruction('VOLUME'), config],
      );
      assert.equal(caddy.environment.ROOMTONE_UPSTREAM, `roomtone:${instruction('EXPOSE')}`);
      assert.deepEqual([given.host, roomtone.ports, postgres], ['', undefined, undefined]);
    }
  });

  await check('Compose names a setting that is missing', () => {
    for (const name of Object.keys(least))
      assert.throws(() => composedWith(scratch, { ...least, [name]: '' }), new RegExp(name));
  });

  await check('Compose adds PostgreSQL when .env asks for it', () => {
    const { roomtone, postgres } = composedWith(scratch, {
      ...least,
      COMPOSE_PROFILES: 'postgres',
      POSTGRES_PASSWORD: '0a1b',
      DATABASE_URL: 'postgres://roomtone:${POSTGRES_PASSWORD}@postgres/roomtone',
    });
    assert.equal(roomtone.environment.DATABASE_URL, 'postgres://roomtone:0a1b@postgres/roomtone');
    assert.deepEqual(
      [postgres?.environment.POSTGRES_PASSWORD, postgres?.ports],
      ['0a1b', undefined],
    );
  });

  await check('The image is not root, has its data in its volume, and makes no secret', () => {
    assert.match(instruction('USER'), /^[1-9]/);
    const inImage = (path: string) => join(scratch, 'image', path);
    const [name = '', folder = ''] = instruction('ENV').split('=');
    const cwd = inImage(instruction('WORKDIR'));
    mkdirSync(cwd, { recursive: true });
    const options = { cwd, env: { HOME: scratch, [name]: inImage(folder) }, timeout: 60_000 };
    const args = [...ROOMTONE, 'serve', '--api', api, '--port', '0'];
    const refusal = String(spawnSync(process.execPath, args, options).stderr);
    assert.match(refusal, /inside the data folder.*set ROOMTONE_SECRET/);
    assert.ok(refusal.includes(`${inImage(instruction('VOLUME'))}/`), refusal);
  });
}

// In place of the API: it answers with the address that it was told.
const api = createServer(({ headers }, response) => response.end(headers['x-forwarded-for']));
try {
  await buildSite();
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const apiUrl = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const roomtone = await startRoomtone(apiUrl);
  await checkBehindCaddy(roomtone).finally(roomtone.stop);
  await checkUnits();
  await checkContainers(apiUrl);
} finally {
  api.close();
  rmSync(scratch, { recursive: true, force: true });
}
finish();
