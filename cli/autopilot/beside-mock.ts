import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Express } from 'express';
import { defer } from 'rxjs';
import { nodeTransport } from '../../autopilot/api/node-transport';
import { createAutopilot, type Autopilot } from '../../autopilot/autopilot';
import { openStorage } from '../../autopilot/storage/storage';
import { Vault } from '../../autopilot/vault';
import { createMock } from '../../mock-api/app';
import { demoConfig } from '../../mock-api/demo-config';
import type { MockOptions } from '../../mock-api/options';
import type { World } from '../../mock-api/world';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { seedDemoPlans } from './demo-plans';

const POLL_MS = 30_000;

/** The mock, and the real Autopilot in memory and on the mock's clock. A reset starts both afresh. */
export function mockWithAutopilot(options?: MockOptions): Express {
  let running: Promise<Autopilot> | null = null;
  let shared: Promise<{ apiBaseUrl: string; vault: Vault }> | undefined;

  /** The public address is not known here, so Autopilot gets a door of its own to the mock. */
  async function openDoor() {
    await Promise.resolve();
    const door = mock.listen(0, '127.0.0.1').unref();
    await once(door, 'listening');
    door.on('connection', (socket) => socket.unref());
    return {
      apiBaseUrl: `http://127.0.0.1:${(door.address() as AddressInfo).port}/api`,
      vault: new Vault(randomBytes(32).toString('hex')),
    };
  }

  async function start(world: World): Promise<Autopilot> {
    const { apiBaseUrl, vault } = await (shared ??= openDoor());
    const autopilot = createAutopilot({
      config: parseConfig({ apiBaseUrl, volumeTables: demoConfig.volumeTables }, ''),
      storage: await openStorage({ folder: null }),
      vault,
      pollMs: POLL_MS,
      // Its timers must not keep a process alive whose server has closed.
      clock: {
        now: () => Math.round(world.clock.now() * 1000),
        after: (ms) => defer(() => sleep(ms, null, { ref: false })),
      },
      transport: {
        fetch: (url, init) =>
          nodeTransport.fetch(url, {
            ...init,
            headers: { ...init.headers, 'X-Demo-Autopilot': '1' },
          }),
      },
      log: (level, event, fields) =>
        level === 'error' && console.error(`Autopilot: ${event}`, fields),
    });
    if (world.settings.autopilot === 'demo') await seedDemoPlans(autopilot.context, world);
    autopilot.supervisor.start();
    return autopilot;
  }

  const mock = createMock(options, (world) => {
    void running?.then((old) => old.stop());
    const current = world.settings.autopilot === 'off' ? null : start(world);
    running = current;
    if (!current) return;
    world.nextChangeAt = async () => {
      const atMs = (await current).supervisor.nextBoundaryMs();
      return Number.isFinite(atMs) ? Math.max(atMs / 1000, world.clock.now()) : null;
    };
  });

  return express()
    .disable('x-powered-by')
    .use('/autopilot', (request, response, next) =>
      running ? running.then(({ router }) => router(request, response, next), next) : next(),
    )
    .use(mock);
}
