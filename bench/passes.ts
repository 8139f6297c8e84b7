import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { DEMO_PASS_TOKEN, personas } from '../mock-api/personas';
import { EVERY_DAY } from '../src/domain/schedules/week';
import { ROUTES } from '../src/domain/shared/paths';
import { HOUR_MS, MINUTE_MS } from '../src/domain/shared/time-units';
import { keyOf, signIn, wall } from './autopilot';
import { control, medians, ms, openTab, printTable, targetRow, verdict, type Lab } from './lab';
import { SLOW, visit } from './load';
import { measured } from './measured-autopilot';
import { buildPackage, startAutopilot } from './packaged-autopilot';

const [ROOMS, PHONES_A_ROOM, ASK_MS] = [200, 5, 5000];
/** So that none falls in a run, where it would stand in for some of the phones' reads. */
const POLL_S = 300;

/** As sent, of the scripts that had arrived when the track's title was painted. */
const SCRIPT_BYTES = `performance.getEntriesByType('resource')
  .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= probe.titlePaint)
  .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0)`;

async function firstTracks(lab: Lab) {
  await control(lab, '/reset', { autopilot: 'demo', fleetSize: 20 });
  async function coldVisit(path: string, as?: { email: string }) {
    const page = await openTab(lab, { ...SLOW, as });
    const { titlePaint } = await visit(page, lab.url + path, 'titlePaint');
    const bytes = await page.evaluate<number>(SCRIPT_BYTES);
    await page.close();
    return { titlePaint, kb: bytes / 1000 };
  }
  return medians(async () => {
    const home = await coldVisit(ROUTES.home.path, personas.manager);
    const pass = await coldVisit(`${ROUTES.pass.path}#${DEMO_PASS_TOKEN}`);
    return { homeMs: home.titlePaint, homeKb: home.kb, passMs: pass.titlePaint, passKb: pass.kb };
  });
}

const hoursOn = (hours: number) => wall(Date.now() + hours * HOUR_MS).slice(11);

/** A minute of a new process, with a pass for each room, and a schedule whose range they must work out. */
async function openPhones(lab: Lab, phonesARoom: number) {
  await control(lab, '/reset', { fleetSize: ROOMS });
  const client = await signIn(lab);
  const players = (await client.players()).slice(0, ROOMS).map(keyOf);
  const rig = await measured(await startAutopilot(`${lab.url}/api`, POLL_S), client);
  try {
    await rig.call('POST /schedules', {
      name: 'Every store',
      everyone: true,
      blocks: [{ days: EVERY_DAY, start: hoursOn(2), end: hoursOn(5), volume: 60 }],
      volumeRange: { min: 0, max: 100 },
    });
    const passes = players.map((player) => ({
      name: `Staff of ${player}`,
      players: [player],
      may: ['volume', 'skip'],
    }));
    const made = JSON.parse(await rig.call('POST /passes/batch', { passes }));
    const tokens = (made.passes as { token: string }[]).map(({ token }) => token);

    // The link reads its list again after a save.
    await sleep(3000);
    const log = `${lab.url}/__mock/requests`;
    await fetch(log, { method: 'DELETE' });
    let answers: Record<'ms' | 'ageMs', number>[] = [];
    const { cpuMs } = await rig.timed(async () => {
      const phones = new Worker(new URL('phones-probe.js', import.meta.url), {
        workerData: {
          url: `${rig.url}/rooms`,
          tokens,
          phonesARoom,
          askMs: ASK_MS,
          openMs: MINUTE_MS,
        },
      });
      [answers] = await once(phones, 'message');
    });
    const times = answers.map((answer) => answer.ms).sort((a, b) => a - b);
    return {
      calls: ((await (await fetch(log)).json()) as unknown[]).length,
      count: answers.length,
      msAt: (share: number) => times[Math.ceil(times.length * share) - 1] ?? NaN,
      cpuMs: cpuMs / answers.length,
      oldestS: Math.max(...answers.map(({ ageMs }) => ageMs)) / 1000,
    };
  } finally {
    await rig.stop();
  }
}

export async function passes(lab: Lab): Promise<void> {
  buildPackage();
  const { homeMs, homeKb, passMs, passKb } = await firstTracks(lab);
  printTable(
    ['Until the track’s title shows', 'A pass’s page', 'Now playing', 'Target'],
    [
      [
        'JavaScript',
        `${passKb.toFixed(1)} kB`,
        `${homeKb.toFixed(1)} kB`,
        verdict(passKb <= homeKb),
      ],
      ['Time', ms(passMs), ms(homeMs), verdict(passMs <= homeMs)],
    ],
  );

  const few = await openPhones(lab, 1);
  const many = await openPhones(lab, PHONES_A_ROOM);
  const figure = (label: string, value: number) => [label, Number(value.toPrecision(3)), '', ''];
  printTable(
    [`With ${ROOMS * PHONES_A_ROOM} phones over ${ROOMS} rooms`, 'Figure', 'At most', 'Target'],
    [
      [
        `Calls to the API, beside those of ${ROOMS} phones`,
        many.calls,
        few.calls,
        verdict(many.calls <= few.calls),
      ],
      targetRow(`The 95th percentile of ${many.count} answers, ms`, many.msAt(0.95), 50),
      figure('Their median, ms', many.msAt(0.5)),
      figure('The slowest, ms', many.msAt(1)),
      figure('The main thread’s CPU time for each, ms', many.cpuMs),
      figure('The oldest reading that was shown, s', many.oldestS),
    ],
  );
}
