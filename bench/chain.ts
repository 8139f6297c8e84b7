import { setTimeout as sleep } from 'node:timers/promises';
import { personas } from '../mock-api/personas';
import { PLAN_LIMITS } from '../src/domain/schedules/plan';
import { wallMsAt } from '../src/domain/schedules/time-zone';
import { wallText } from '../src/domain/schedules/wall-time';
import { EVERY_DAY } from '../src/domain/schedules/week';
import { MINUTE_MS } from '../src/domain/shared/time-units';
import { keyOf, signIn } from './autopilot';
import { control, DESKTOP, medians, ms, openTab, printTable, targetRow, type Lab } from './lab';
import { measured } from './measured-autopilot';
import { buildPackage, startAutopilot } from './packaged-autopilot';
import { reactionMs } from './reaction';

const [POLL_S, GROUPS, STORES_A_CALL] = [15, 50, 1250];
const ZONES = ['New_York', 'Chicago', 'Denver', 'Phoenix', 'Los_Angeles', 'Anchorage'].map(
  (city) => `America/${city}`,
);

const DEFAULT = {
  name: 'Every store',
  everyone: true,
  blocks: [{ days: EVERY_DAY, start: 'open-30', end: 'open+90', mix: 'Sunday Brunch' }],
  whenClosed: { muted: true },
  rooms: { Café: { volume: 40 } },
  volumeRange: { min: 0, max: 70 },
};

type Call = (endpoint: string, body?: object) => Promise<string>;

const timeIn = (zone: string, minutesOn: number) =>
  wallText(Math.floor(wallMsAt(Date.now(), zone) / MINUTE_MS) + minutesOn).slice(11);

/** No two stores have the same week. Every other one is closed, and none opens or closes during the run. */
async function setUpChain(call: Call, players: string[]) {
  const zoneOf = (index: number) => ZONES[(index % GROUPS) % ZONES.length] ?? 'UTC';
  for (let index = 0; index < GROUPS; index++) {
    const body = {
      name: `Region ${index}`,
      players: players.filter((_, at) => at % GROUPS === index),
    };
    const { id } = JSON.parse(await call('POST /groups', body));
    await call('PUT /hours', { group: id, timeZone: zoneOf(index) });
  }
  await call('PUT /hours', { everyone: true, dates: [{ date: '2026-12-25', yearly: true }] });
  const stores = players.map((player, index) => {
    const opens = (index % 2 ? 120 : -300) + (index % 71);
    const times = (later: number) => ({
      start: timeIn(zoneOf(index), opens),
      end: timeIn(zoneOf(index), opens + 480 + later + Math.floor(index / 71)),
    });
    const week = [
      { days: [1, 2, 3, 4, 5], ...times(0) },
      { days: [6, 7], ...times(60) },
    ];
    return { players: [player], week };
  });
  for (let from = 0; from < stores.length; from += STORES_A_CALL)
    await call('POST /hours/import', { stores: stores.slice(from, from + STORES_A_CALL) });
}

/** Until the mock has had no command for two polls. */
async function settled(lab: Lab) {
  const log = `${lab.url}/__mock/requests`;
  for (let isBusy = true; isBusy;) {
    await fetch(log, { method: 'DELETE' });
    await sleep(2 * POLL_S * 1000);
    const requests = (await (await fetch(log)).json()) as { path: string }[];
    isBusy = requests.some(({ path }) => /switch|location_zone_player/.test(path));
  }
}

async function previewMs(lab: Lab, autopilotUrl: string, id: string) {
  const page = await openTab(lab, { as: personas.fleet, viewport: DESKTOP });
  await page.route('**/autopilot/**', async (route) => {
    const url = route
      .request()
      .url()
      .replace(/^.*?\/autopilot(?=\/)/, autopilotUrl);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${lab.url}/schedules/${id}`);
  const button = page.getByRole('button', { name: 'Preview and save' });
  await button.waitFor();
  await page.waitForTimeout(1000);
  const wallMs = await reactionMs(
    page,
    `!!document.querySelector('dialog [aria-label=Coming] li')`,
    () => button.click(),
  );
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.close();
  return { wallMs };
}

export async function chain(lab: Lab): Promise<void> {
  buildPackage();
  await control(lab, '/reset', { fleetSize: PLAN_LIMITS.players });
  const client = await signIn(lab);
  const all = await client.players();
  const rig = await measured(await startAutopilot(`${lab.url}/api`, POLL_S), client);
  const { call, timed, idlePollMs, poll } = rig;

  const fixed = JSON.parse(
    await call('POST /schedules', {
      name: 'Fixed',
      players: all.filter(({ playerTypeId }) => playerTypeId <= 2).map(keyOf),
      blocks: [{ days: EVERY_DAY, start: timeIn('UTC', -60), end: timeIn('UTC', 180), volume: 60 }],
    }),
  );
  await settled(lab);
  const fixedMs = await idlePollMs();
  await call(`DELETE /schedules/${fixed.id}`);

  await setUpChain(call, all.map(keyOf));
  await settled(lab);
  let plan = { id: '' };
  const first = await timed(
    async () => (plan = JSON.parse(await call('POST /schedules', DEFAULT))),
  );
  await settled(lab);
  const chainMs = await idlePollMs();
  const again = await medians(async () => {
    await poll();
    return timed(async () => (plan = JSON.parse(await call(`PUT /schedules/${plan.id}`, plan))));
  });
  await fetch(`${lab.url}/__mock/config`, {
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ autopilotUrl: '/autopilot' }),
  });
  const preview = await medians(() => previewMs(lab, rig.url, plan.id));
  await rig.stop();

  printTable(
    [`With ${all.length} players in ${GROUPS} groups`, 'Figure', 'At most', 'Target'],
    [
      targetRow('Saving the default for the first time, ms', first.wallMs, 1000),
      targetRow('Saving it again, ms', again.wallMs, 1000),
      targetRow('Its preview, ms', preview.wallMs, 1000),
      targetRow(
        `An idle poll (${ms(chainMs)}), over one with a fixed schedule (${ms(fixedMs)})`,
        chainMs / fixedMs,
        1.5,
      ),
    ],
  );
}
