import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServing } from '../scripts/running-command';
import { printTable, targetRow } from './lab';

const [SANDBOXES, ROUNDS, STORES] = [50, 12, 200];
const KEY = 'a key for the benchmark';
/** What a prospect's tour reads. */
const READS = [
  '/api/v3/player',
  '/autopilot/schedules',
  '/autopilot/uptime',
  '/autopilot/plays?player=1-101&day=today',
  '/__mock/audio/TRK50001.wav',
];

/** The packaged command. In each round, every visitor's sandbox gives way to a new one of the largest size. */
export async function hosted(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-package.ts']);
  process.env.ROOMTONE_DEMO_KEY = KEY;
  const { url, stop } = await startServing(
    'dist-cli/roomtone.js',
    ['demo', '--shared', '--per-address', '1000', '--per-minute', '1000'],
    '.',
  );
  async function call(address: string, headers: object, body?: object) {
    const reply = await fetch(new URL(address, url), {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply;
  }
  const residentMb = async () =>
    ((await (await call('/health', {})).json()) as { residentBytes: number }).residentBytes / 1e6;

  const cookies = Array<string>(SANDBOXES).fill('');
  const [timesMs, peaksMb]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const dressing = {
      key: KEY,
      company: `Prospect ${round}`,
      kind: 'hotel',
      color: '#0b6bcb',
      locations: STORES,
    };
    const { link } = (await (await call('/new', {}, dressing)).json()) as { link: string };
    let peakMb = 0;
    for (const [visitor, last] of cookies.entries()) {
      const startMs = performance.now();
      const reply = await call(link, { Cookie: last }, {});
      const { accessToken } = (await reply.json()) as { accessToken: string };
      timesMs.push(performance.now() - startMs);
      const cookie = (cookies[visitor] = reply.headers.get('Set-Cookie')?.split(';')[0] ?? '');
      for (const path of READS)
        await (
          await call(path, { Cookie: cookie, Authorization: `Bearer ${accessToken}` })
        ).arrayBuffer();
      peakMb = Math.max(peakMb, await residentMb());
      // Visitors do not arrive back to back, and the sandboxes' own polls need their share.
      await sleep(100);
    }
    peaksMb.push(Math.round(peakMb));
  }
  await stop();

  timesMs.sort((a, b) => a - b);
  printTable(
    [
      `${SANDBOXES} sandboxes of ${STORES} stores, made ${ROUNDS} times`,
      'Figure',
      'At most',
      'Target',
    ],
    [
      targetRow('A new one: the median, ms', timesMs[timesMs.length / 2] ?? NaN, 1000),
      targetRow('A new one: the slowest, ms', timesMs.at(-1) ?? NaN, 1000),
      targetRow(`Most memory, MB (by round: ${peaksMb.join(', ')})`, Math.max(...peaksMb), 1000),
      targetRow(
        'The last round’s memory, over the middle one’s',
        (peaksMb.at(-1) ?? NaN) / (peaksMb[ROUNDS / 2 - 1] ?? NaN),
        1.1,
      ),
    ],
  );
}
