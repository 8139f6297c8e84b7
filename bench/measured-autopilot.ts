import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_PASSWORD } from '../mock-api/personas';
import type { Client } from '../mock-api/testing/harness';
import { medians } from './lab';
import type { startAutopilot } from './packaged-autopilot';

export type Took = { cpuMs: number; wallMs: number };

/** Turns Autopilot on for this user, and gives the means to call it and to time its work. */
export async function measured(
  autopilot: Awaited<ReturnType<typeof startAutopilot>>,
  client: Client,
) {
  const token = client.headers.get('Authorization') ?? '';
  const call = (endpoint: string, body?: object) => {
    const [method = '', path = ''] = endpoint.split(' ');
    return autopilot.call(method, path, token, body);
  };
  await call('PUT /link', { password: DEMO_PASSWORD, timeZone: 'UTC' });

  /** That of its main thread, which other work on the machine hardly changes. Linux alone tells it. */
  const cpuMs = () => parseInt(readFileSync(`/proc/${autopilot.pid}/schedstat`, 'utf8')) / 1e6;
  async function timed(work: () => Promise<unknown>): Promise<Took> {
    const [startCpuMs, startMs] = [cpuMs(), performance.now()];
    await work();
    return { cpuMs: cpuMs() - startCpuMs, wallMs: performance.now() - startMs };
  }
  /** Until the link has next read its list, acted on it and recorded it. */
  async function poll(): Promise<void> {
    const seenAt = async () => JSON.parse(await call('GET /link')).lastSeenAt as string;
    for (const last = await seenAt(); last === (await seenAt());) await sleep(1000);
    for (let waits = 0; waits < 20 && (await timed(() => sleep(500))).cpuMs > 25;) waits++;
  }
  async function idlePollMs(): Promise<number> {
    await poll();
    await poll();
    return (await medians(() => timed(poll))).cpuMs;
  }
  return { ...autopilot, call, timed, poll, idlePollMs };
}
