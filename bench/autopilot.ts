import express from 'express';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_PASSWORD, personas } from '../mock-api/personas';
import { Client, type WirePlayer } from '../mock-api/testing/harness';
import { MINUTE_MS } from '../src/domain/shared/time-units';
import { control, printTable, targetRow, type Lab } from './lab';
import { buildPackage, startAutopilot } from './packaged-autopilot';

const [LINKS, PLAYERS_A_LINK, POLL_S, IDLE_POLLS] = [100, 500, 20, 3];

export const wall = (ms: number) => new Date(ms).toISOString().slice(0, 16);
export const keyOf = ({ playerTypeId, contactId, locationZonePlayerId }: WirePlayer) =>
  `${playerTypeId}-${contactId ?? locationZonePlayerId}`;

export async function signIn(lab: Lab): Promise<Client> {
  const client = new Client(lab.url);
  client.headers.set(
    'X-CSRF-TOKEN',
    (await client.data<{ csrf: string }>('GET /generate/csrf')).csrf,
  );
  const { access_token } = await client.data('POST /login', {
    email: personas.fleet.email,
    password: DEMO_PASSWORD,
  });
  client.headers.set('Authorization', `Bearer ${access_token}`);
  return client;
}

/** When the mock got each of `count` commands. */
export async function commandTimes(lab: Lab, count: number): Promise<number[]> {
  for (;;) {
    const requests = (await (await fetch(`${lab.url}/__mock/requests`)).json()) as {
      method: string;
      at: number;
    }[];
    const times = requests.filter(({ method }) => method === 'PATCH').map(({ at }) => at * 1000);
    if (times.length >= count) return times;
    await sleep(10_000);
  }
}

/** A new fleet, with 2,000 players that can be muted. */
export async function largeFleet(lab: Lab) {
  await control(lab, '/reset', { fleetSize: 2300 });
  const client = await signIn(lab);
  const players = (await client.players())
    .filter(
      (player) =>
        player.playerTypeId <= 2 &&
        !player.clientDidSetMuted &&
        player.lastCheckin > Date.now() / 1000 - 600,
    )
    .slice(0, 2000);
  return { client, players };
}

type Fleet = Awaited<ReturnType<typeof largeFleet>>;

/** Plans a mute of them all for a whole minute that is soon, and gives that time. */
export async function planMute(
  autopilot: Awaited<ReturnType<typeof startAutopilot>>,
  { client, players }: Fleet,
) {
  const token = client.headers.get('Authorization') ?? '';
  await autopilot.call('PUT', '/link', token, { password: DEMO_PASSWORD, timeZone: 'UTC' });
  const startMs = Math.ceil((Date.now() + 10_000) / MINUTE_MS) * MINUTE_MS;
  await autopilot.call('POST', '/events', token, {
    name: 'Hush',
    players: players.map(keyOf),
    start: wall(startMs),
    end: wall(startMs + 60 * MINUTE_MS),
    muted: true,
  });
  return startMs;
}

async function boundary(lab: Lab) {
  const { client, players } = await largeFleet(lab);

  // The loop runs in a process of its own, as Autopilot does. Its first round warms the mock up.
  const loop = `const [url, headers, ids] = JSON.parse(process.argv[1]);
    await Promise.all([1, 2, 3, 4].map(async () => {
      while (ids.length) await (await fetch(url + ids.pop(), { method: 'PATCH', headers, body: new URLSearchParams({ mute: 0 }) })).text();
    }));`;
  const given = [
    `${lab.url}/api/location_zone_player/`,
    Object.fromEntries(client.headers),
    players.map((player) => player.locationZonePlayerId),
  ];
  let bare: number[] = [];
  for (let round = 0; round < 2; round++) {
    await once(
      spawn(process.execPath, ['--input-type=module', '-e', loop, JSON.stringify(given)]),
      'close',
    );
    bare = await commandTimes(lab, players.length);
    await fetch(`${lab.url}/__mock/requests`, { method: 'DELETE' });
  }

  const autopilot = await startAutopilot(`${lab.url}/api`, 300);
  const startMs = await planMute(autopilot, { client, players });
  await sleep(startMs - Date.now() + 15_000);
  const times = await commandTimes(lab, players.length);
  await autopilot.stop();
  const spanOf = (some: number[]) => Math.max(...some) - Math.min(...some);
  return {
    count: players.length,
    lateMs: Math.min(...times) - startMs,
    ownMs: spanOf(times),
    bareMs: spanOf(bare),
  };
}

/** The mock has one large account, so a stand-in gives a hundred users a copy each, under their own ids. */
async function manyLinks(lab: Lab) {
  await control(lab, '/reset', { fleetSize: PLAYERS_A_LINK });
  const model = await (await signIn(lab)).players();
  const listOf = (user: number) =>
    model.map((player, index) => ({
      ...player,
      playerTypeId: 1,
      contactId: null,
      locationZonePlayerId: user * 1000 + index,
      locationId: user * 1000 + index,
    }));
  const calls: string[] = [];
  const api = express()
    .use(express.urlencoded({ extended: false }), (request, response) => {
      const user = parseInt(request.body.email ?? request.get('Authorization')?.slice(7));
      calls.push(request.path);
      const replies: Record<string, () => object> = {
        '/login': () => ({ access_token: String(user) }),
        '/user': () => ({
          id: user,
          email: `${user}@example.com`,
          service_options: [{ service_option_id: 35 }],
        }),
        '/v3/player': () => ({ data: { players: listOf(user) } }),
      };
      response.json(replies[request.path]?.() ?? { data: { csrf: 'any' } });
    })
    .listen(0, '127.0.0.1');
  await once(api, 'listening');

  const autopilot = await startAutopilot(
    `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    POLL_S,
  );
  const day = ((new Date().getUTCDay() + 2) % 7) + 1;
  for (let user = 1; user <= LINKS; user++) {
    await autopilot.call('PUT', '/link', `Bearer ${user}`, { password: 'any', timeZone: 'UTC' });
    await autopilot.call('POST', '/schedules', `Bearer ${user}`, {
      name: 'Week',
      players: listOf(user).map(keyOf),
      blocks: [{ days: [day], start: '09:00', end: '12:00', volume: 50 }],
    });
  }
  await sleep(POLL_S * 1000);
  calls.length = 0;
  let mostMb = 0;
  for (const endMs = Date.now() + IDLE_POLLS * POLL_S * 1000; Date.now() < endMs; await sleep(1000))
    mostMb = Math.max(mostMb, await autopilot.residentMb());
  const callsAPoll = calls.length / LINKS / IDLE_POLLS;
  await autopilot.stop();
  api.close();
  return { mostMb, callsAPoll };
}

/** One run of each, since each waits for real minutes. */
export async function autopilot(lab: Lab): Promise<void> {
  buildPackage();
  const { count, lateMs, ownMs, bareMs } = await boundary(lab);
  const { mostMb, callsAPoll } = await manyLinks(lab);
  printTable(
    ['Measure', 'Figure', 'At most', 'Target'],
    [
      targetRow(`A boundary for ${count} players: seconds to its first call`, lateMs / 1000, 2),
      targetRow(
        `Its ${(ownMs / 1000).toFixed(1)} s, over the ${(bareMs / 1000).toFixed(1)} s of a bare loop`,
        ownMs / bareMs,
        1.3,
      ),
      targetRow(
        `${LINKS * PLAYERS_A_LINK} players over ${LINKS} links: most memory, MB`,
        Math.round(mostMb),
        300,
      ),
      targetRow('Calls of an idle link, for each poll', Math.round(callsAPoll * 10) / 10, 1),
    ],
  );
}
