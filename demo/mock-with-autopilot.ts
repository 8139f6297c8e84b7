import express, { type RequestHandler } from 'express';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer } from 'rxjs';
import { createAutopilot, type Autopilot } from '../autopilot/autopilot';
import { openStorage } from '../autopilot/storage/storage';
import { nodeTransport } from '../autopilot/upstream/node-transport';
import { Vault } from '../autopilot/vault';
import { createMock } from '../mock-api/app';
import { configOf } from '../mock-api/control/deployment';
import { demoConfig } from '../mock-api/demo-config';
import type { MockOptions } from '../mock-api/options';
import type { World } from '../mock-api/world';
import { parseConfig } from '../src/adapters/browser/config-file';
import { viewersZone } from '../src/domain/schedules/wording';
import { CounterPass } from './counter-pass';
import { demoMailer } from './mailer';
import { passRoutes } from './pass-routes';
import type { PassPageUrl } from './phone-address';
import type { DemoHistory } from './seed/history';
import { seedDemo } from './seed/seed';

const POLL_MS = 30_000;

/** Made once, since that is slow on purpose. */
let vault: Vault | undefined;

const complain = (error: unknown) => console.error(`Autopilot: ${String(error)}`);

type Running = Autopilot & { history: DemoHistory | null; world: World; counter: CounterPass };

interface Setting {
  timeZone?: string;
  passPageUrl?: PassPageUrl;
}

async function answer(
  { router, history }: Running,
  ...visit: Parameters<RequestHandler>
): Promise<void> {
  const [{ path, query }] = visit;
  if (['/plays', '/repeats'].includes(path) && typeof query.player === 'string')
    await history?.fillPlays(query.player);
  router(...visit);
}

/** The mock, and the real Autopilot in memory and on the mock's clock. A reset starts both afresh. */
export function mockWithAutopilot(
  options?: MockOptions,
  { timeZone = viewersZone(), passPageUrl }: Setting = {},
) {
  let running: Promise<Running> | null = null;
  let isClosed = false;
  let loopback: Promise<Server> | undefined;

  /** The public address is not known here, so Autopilot reaches the mock on a loopback port. */
  async function openLoopback() {
    await Promise.resolve();
    const server = mock.listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    return server.on('connection', (socket) => socket.unref());
  }

  async function start(world: World): Promise<Running> {
    const { port } = (await (loopback ??= openLoopback())).address() as AddressInfo;
    const apiBaseUrl = `http://127.0.0.1:${port}/api`;
    const autopilot = createAutopilot({
      config: parseConfig({ apiBaseUrl, volumeTables: demoConfig.volumeTables }, ''),
      storage: await openStorage({ folder: null }),
      vault: (vault ??= new Vault(randomBytes(32).toString('hex'))),
      pollMs: POLL_MS,
      mailer: demoMailer(world),
      brandAt: (host) => parseConfig(configOf(world), host).brand,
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
    const counter = new CounterPass(autopilot.context, world);
    const history =
      world.settings.autopilot === 'demo'
        ? await seedDemo(autopilot.context, world, timeZone, counter.token)
        : null;
    autopilot.supervisor.start();
    return { ...autopilot, history, world, counter };
  }

  const mock = createMock(options, (world) => {
    // A reset can arrive after the end, if its body was slow.
    if (isClosed) return;
    running?.then((old) => old.stop()).catch(complain);
    const current = world.settings.autopilot === 'off' ? null : start(world);
    running = current;
    current?.catch(complain);
    if (!current) return;
    world.nextChangeAt = async (accountId) => {
      const atMs = (await current).supervisor.nextBoundaryMs(accountId?.toString());
      return Number.isFinite(atMs) ? Math.max(atMs / 1000, world.clock.now()) : null;
    };
  });

  const app = express()
    .disable('x-powered-by')
    .use(passRoutes(() => running, passPageUrl))
    .use('/autopilot', (request, response, next) =>
      running
        ? running.then((current) => answer(current, request, response, next)).catch(next)
        : next(),
    )
    .use(mock);

  return {
    app,
    /** Null where the options have no Autopilot. */
    running: () => running,
    async close() {
      isClosed = true;
      await (await running)?.stop();
      (await loopback)?.close().closeAllConnections();
    },
  };
}
