import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderSVG } from 'uqr';
import { expect, it, onTestFinished } from 'vitest';
import { DEMO_PASS_TOKEN, DEMO_PASSWORD, personas } from '../mock-api/personas';
import { Client } from '../mock-api/testing/harness';
import { parseConfig } from '../src/adapters/browser/config-file';
import { demoServer } from './laptop-server';
import { onLocalNetwork } from './phone-address';

const WIFI = { en0: [{ address: '192.0.2.7', family: 'IPv4', internal: false }] };

async function laptop(options = {}, passPageUrl?) {
  const siteDir = mkdtempSync(join(tmpdir(), 'roomtone-'));
  writeFileSync(join(siteDir, 'index.html'), '<html><head></head><body>The portal</body></html>');
  const app = demoServer(siteDir, { autopilot: 'demo', fleetSize: 3, ...options }, passPageUrl);
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;

  async function send(endpoint, token?, body?) {
    const [method, path] = endpoint.split(' ');
    const reply = await fetch(origin + path, {
      method,
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await reply.text();
    return { status: reply.status, text, body: text.startsWith('{') && JSON.parse(text) };
  }
  onTestFinished(async () => {
    await send('POST /__mock/reset', '', { autopilot: 'off' });
    server.close().closeAllConnections();
    rmSync(siteDir, { recursive: true });
  });

  async function signIn({ email } = personas.manager) {
    const client = new Client(origin);
    client.headers.set('X-CSRF-TOKEN', (await client.data('GET /generate/csrf')).csrf);
    const password = DEMO_PASSWORD;
    const { access_token: token } = await client.data('POST /login', { email, password });
    await send('PUT /autopilot/link', token, { password, timeZone: 'UTC' });
    return (endpoint, body?) => send(endpoint.replace(' ', ' /autopilot'), token, body);
  }
  const show = (from = origin) => send('POST /__mock/pass', '', { origin: from });
  const shownToken = async () => new URL((await show()).body.link).hash.slice(1);
  return { port, origin, send, signIn, show, shownToken };
}

it.each([
  [personas.manager, { 'Evening shift': 2, 'Front counter': 3, 'Office dashboard': 0 }],
  [
    personas.restaurants,
    {
      'Copper Kettle Harborside staff': 1,
      'Copper Kettle Midtown staff': 1,
      'Copper Kettle Old Town staff': 1,
    },
  ],
])('gives the $label working passes, with what they did', async (persona, counts) => {
  const call = await (await laptop()).signIn(persona);
  const seen = [];
  for (const { id, name, status, missing } of (await call('GET /passes')).body.passes)
    seen.push([
      name,
      status,
      missing,
      (await call(`GET /passes/${id}/changes`)).body.changes.length,
    ]);
  expect(seen).toEqual(
    Object.entries(counts).map(([name, count]) => [`${name} (demo)`, 'active', [], count]),
  );
});

it('knows the fixed token only where it has seeded its pass', async () => {
  const [seeded, empty] = [await laptop(), await laptop({ autopilot: 'empty' })];
  await empty.signIn();
  expect([
    await seeded.send('GET /autopilot/rooms', DEMO_PASS_TOKEN),
    await empty.send('GET /autopilot/rooms', DEMO_PASS_TOKEN),
  ]).toMatchObject([
    { body: { rooms: [{ player: '1-101' }, { player: '1-102' }] } },
    { status: 401, body: { reason: 'pass-unknown' } },
  ]);
});

it('leads a phone to the laptop’s address on the network, from the portal and the panel', async () => {
  const { port, send, show } = await laptop(
    {},
    onLocalNetwork(() => WIFI),
  );
  const page = `http://192.0.2.7:${port}/pass`;
  const link = `${page}#${DEMO_PASS_TOKEN}`;
  expect(parseConfig((await send('GET /config.json')).body, 'localhost')).toMatchObject({
    passPageUrl: page,
    autopilotUrl: '/autopilot',
  });
  expect((await show()).body).toEqual({ link, code: renderSVG(link, { border: 4, ecc: 'M' }) });
});

it('keeps the address by which a presenter has reached it over the network', () =>
  expect(
    onLocalNetwork(() => WIFI)({ hostname: '198.51.100.4', socket: { localPort: 80 } }),
  ).toBeUndefined());

it.each([
  ['is not open to the network', undefined],
  ['is on none', onLocalNetwork(() => ({}))],
])('shows a link but no code where the laptop %s', async (_, passPageUrl) => {
  const { origin, show } = await laptop({}, passPageUrl);
  expect((await show()).body).toEqual({ link: `${origin}/pass#${DEMO_PASS_TOKEN}`, code: null });
});

it.each(['DELETE /passes/ID', 'POST /passes/ID/replace'])(
  'shows one new pass after %s, however often it is asked',
  async (endpoint) => {
    const { send, signIn, shownToken } = await laptop();
    const call = await signIn();
    const { id } = (await call('GET /passes')).body.passes.find(({ name }) => /^Front/.test(name));
    await call(endpoint.replace('ID', id), {});
    const tokens = new Set(await Promise.all([shownToken(), shownToken()]));
    const statuses = [];
    for (const token of [DEMO_PASS_TOKEN, ...tokens])
      statuses.push((await send('GET /autopilot/rooms', token)).status);
    expect(statuses).toEqual([401, 200]);
  },
);

it('says why it can show no pass', async () => {
  const { show } = await laptop({ autopilot: 'empty' });
  expect([await show(), await show('javascript:1')]).toMatchObject([
    { status: 409, body: { message: 'Turn Autopilot on for the Venue manager first.' } },
    { status: 400 },
  ]);
});

it('counts the commands of passes that were accepted, for the portal of a selling demo to follow', async () => {
  const { send } = await laptop({ selling: true });
  const turn = (volume) => send('PUT /autopilot/rooms/1-101/volume', DEMO_PASS_TOKEN, { volume });
  await send('GET /autopilot/rooms', DEMO_PASS_TOKEN);
  expect([(await turn(100)).status, (await turn(50)).status]).toEqual([403, 204]);
  expect((await send('GET /__mock/pass')).body).toEqual({ commands: 1 });
  const pages = [send('GET /rooms'), send('GET /pass'), (await laptop()).send('GET /rooms')];
  expect((await Promise.all(pages)).map(({ text }) => text.includes('follow.js'))).toEqual([
    true,
    false,
    false,
  ]);
});
