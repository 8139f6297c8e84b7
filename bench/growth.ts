import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { PLAN_LIMITS } from '../src/domain/schedules/plan';
import { wallText } from '../src/domain/schedules/wall-time';
import { HOUR_MS, MINUTE_MS } from '../src/domain/shared/time-units';
import { keyOf, signIn, wall } from './autopilot';
import { control, medians, ms, printTable, targetRow, verdict, type Lab } from './lab';
import { DAYS, writeLongHistory } from './long-history';
import { measured, type Took } from './measured-autopilot';
import { buildPackage, newFolder, startAutopilot } from './packaged-autopilot';

const POLL_S = 15;
const [PAGE_MS, STALL_MS] = [100, 250];
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

type Rig = Awaited<ReturnType<typeof start>>;

async function start(lab: Lab) {
  await control(lab, '/reset', { fleetSize: PLAN_LIMITS.players });
  const client = await signIn(lab);
  const players = (await client.players()).map(keyOf);
  const folder = newFolder();
  await writeLongHistory(folder, String((await client.send('GET /user')).body.id), players);
  const hooks = createServer((_, response) => response.end())
    .listen(0, '127.0.0.1')
    .unref();
  await once(hooks, 'listening');
  const hookHost = `127.0.0.1:${(hooks.address() as AddressInfo).port}`;
  const autopilot = await startAutopilot(`${lab.url}/api`, POLL_S, folder, {
    WEBHOOK_HOSTS: hookHost,
  });
  return { ...(await measured(autopilot, client)), players, hookHost };
}

/** One an hour, each over all the players but another one. */
async function addEvents({ call, players }: Rig, from: number, to: number) {
  const firstMs = (Math.floor(Date.now() / HOUR_MS) + 4) * HOUR_MS;
  for (let index = from; index < to; index++)
    await call('POST /events', {
      name: `Event ${index}`,
      players: players.filter((_, place) => place !== index + 1),
      start: wall(firstMs + index * HOUR_MS),
      end: wall(firstMs + index * HOUR_MS + 30 * MINUTE_MS),
      volume: 30,
    });
}

/** They share the players out. One of their blocks is always running. */
async function addSchedules({ call, players }: Rig) {
  const timeOf = (block: number) =>
    wallText(Math.floor((block * 1440) / PLAN_LIMITS.blocks)).slice(11);
  const blocks = Array.from({ length: PLAN_LIMITS.blocks }, (_, block) => ({
    days: EVERY_DAY,
    start: timeOf(block),
    end: timeOf(block + 1),
    volume: block % 2 ? 40 : 60,
  }));
  for (let index = 0; index < PLAN_LIMITS.schedules; index++)
    await call('POST /schedules', {
      name: `Week ${index}`,
      players: players.filter((_, place) => place % PLAN_LIMITS.schedules === index),
      blocks,
    });
}

/** The work at each stated limit, in the order in which it is done. */
function workAtTheLimits(rig: Rig): Record<string, () => Promise<unknown>> {
  const { call, players, poll } = rig;
  const each =
    (...endpoints: string[]) =>
    async () => {
      for (const endpoint of endpoints) await call(endpoint);
    };
  return {
    'An idle poll': poll,
    'Listing 499 events': each('GET /events'),
    'Saving a 500th, which overlaps them all': () =>
      call('POST /events', {
        name: 'Season',
        players,
        start: wall(Date.now() + 3 * HOUR_MS),
        end: wall(Date.now() + 600 * HOUR_MS),
        mix: 'Happy Hour',
      }),
    'The status of every player': each('GET /status'),
    'Uptime for 92 days, and the report': each('GET /uptime?days=92', 'GET /report'),
    'The last pages of the logs': each(
      'GET /steps?page=29000',
      'GET /changes?page=29000',
      'GET /outages?page=59',
    ),
    'The timeline’s longest page, and its search for rare lines': each(
      'GET /timeline?size=5000',
      'GET /timeline?kind=passes',
    ),
    'Saving and listing 1,000 groups of 5,000': async () => {
      for (let index = 0; index < 1000; index += 10) {
        const groupOf = (more: number) => ({ kind: 'group', name: `G${index + more}`, players });
        await call('PUT /saved', { items: Array.from({ length: 10 }, (_, more) => groupOf(more)) });
      }
      await call('GET /saved');
    },
    'Logging 5,000 changes': () =>
      call('POST /changes', {
        changes: players.map((player) => ({ player, kind: 'mute', value: false })),
      }),
    'A time zone for every store': () =>
      call('PUT /time-zones', { players, timeZone: 'Europe/Paris' }),
    'A poll with 20 alerts': async () => {
      const hours = { days: EVERY_DAY, start: '00:00', end: '23:59' };
      const alerts = Array.from({ length: 20 }, (_, index) => ({
        name: `Alert ${index}`,
        hours,
        byMail: false,
        webhookUrl: `http://${rig.hookHost}/${index}`,
      }));
      await call('PUT /alerts', { alerts, revision: 0 });
      await poll();
    },
    'Saving 200 schedules of 100 blocks, and steering by them': async () => {
      await addSchedules(rig);
      for (let count = 0; count < 3; count++) await poll();
    },
    'Listing those, and the status again': each('GET /schedules', 'GET /status', 'GET /off-plan'),
    'Back to schedule, for every player': () =>
      call('POST /resume', { players })
        .catch(() => {})
        .then(poll),
    'Turning off': () => call('DELETE /link').then(() => sleep(2 * POLL_S * 1000)),
  };
}

const tookRow = (label: string, { cpuMs, wallMs }: Took, most: number) => [
  label,
  ms(cpuMs),
  ms(wallMs),
  verdict(cpuMs <= most),
];

export async function growth(lab: Lab): Promise<void> {
  buildPackage();
  const rig = await start(lab);
  const { call, players, poll, timed, idlePollMs } = rig;
  await addEvents(rig, 0, 49);
  const fewMs = await idlePollMs();
  await addEvents(rig, 49, 499);
  const manyMs = await idlePollMs();
  printTable(
    [`With ${players.length} players and ${DAYS} days`, 'Figure', 'At most', 'Target'],
    [
      targetRow(
        `An idle poll with 499 events (${ms(manyMs)}), over one with 49 (${ms(fewMs)})`,
        manyMs / fewMs,
        1.5,
      ),
    ],
  );

  const one = `player=${players[0]}`;
  const pages = [];
  for (const path of [
    `/status?players=${players[0]}`,
    ...['/steps', '/changes', '/outages', '/timeline'].flatMap((log) => [log, `${log}?${one}`]),
    `/plays?${one}`,
    '/deliveries',
  ]) {
    if (pages.length % 3 === 0) await poll();
    const took = await medians(() => timed(() => call(`GET ${path}`)));
    pages.push(tookRow(`\`${path.replace(/=.*/, '=…')}\``, took, PAGE_MS));
  }
  printTable(['First page', 'CPU', 'Wall', `CPU under ${PAGE_MS} ms`], pages);

  const workerData = { url: rig.url, pid: rig.pid };
  const probe = new Worker(new URL('health-probe.js', import.meta.url), { workerData });
  async function worstSinceLast(): Promise<Took> {
    probe.postMessage('');
    return (await once(probe, 'message'))[0] as Took;
  }
  const stalls = [];
  await worstSinceLast();
  for (const [label, work] of Object.entries(workAtTheLimits(rig))) {
    await work();
    stalls.push(tookRow(label, await worstSinceLast(), STALL_MS));
  }
  printTable(['The slowest `/health` during', 'CPU', 'Wall', `CPU under ${STALL_MS} ms`], stalls);
  await probe.terminate();
  await rig.stop();
}
