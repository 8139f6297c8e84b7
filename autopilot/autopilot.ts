import { randomUUID } from 'node:crypto';
import { SystemClock } from '../src/adapters/browser/system-clock';
import { ClockWatch } from './clock-watch';
import type { Context, KeptDays } from './context';
import { Sender } from './delivery/sender';
import { LinkSessions } from './engine/link-session';
import { Supervisor } from './engine/supervisor';
import { autopilotRouter } from './http/router';
import { Metrics } from './metrics';
import { PassGate } from './passes/pass-gate';
import { nodeTransport } from './upstream/node-transport';

export const DEFAULT_POLL_S = 300;
export const DEFAULT_KEPT_DAYS: KeptDays = { plays: 30, outages: 400, changes: 400 };

export type AutopilotSetup = Pick<Context, 'config' | 'storage' | 'vault' | 'log'> &
  Partial<Omit<Context, 'clockWatch' | 'sendNow'>>;

/** The routes and the engine over one database. Nothing runs until `supervisor.start()`. */
export function createAutopilot(setup: AutopilotSetup) {
  const { clock = new SystemClock(), transport = nodeTransport } = setup;
  // A made-up clock, such as the demo's, jumps on purpose.
  const { monotonicNow = setup.clock ? () => clock.now() : () => performance.now() } = setup;
  const clockWatch = new ClockWatch(clock, monotonicNow);
  const context: Context = {
    instanceId: randomUUID(),
    pollMs: DEFAULT_POLL_S * 1000,
    metrics: new Metrics(),
    brandAt: () => setup.config.brand,
    backups: null,
    mailer: null,
    webhookHosts: [],
    keptDays: DEFAULT_KEPT_DAYS,
    ...setup,
    clock,
    monotonicNow,
    clockWatch,
    transport: clockWatch.listeningTo(transport),
    sendNow: (outgoing) => sender.sendNow(outgoing),
  };
  const sender = new Sender(context);
  const sessions = new LinkSessions(context);
  const supervisor = new Supervisor(context, sender, sessions);
  return {
    context,
    supervisor,
    router: autopilotRouter(context, new PassGate(context, sessions), () => supervisor.wake()),
    async stop() {
      await supervisor.stop();
      await context.storage.close();
    },
  };
}

export type Autopilot = ReturnType<typeof createAutopilot>;
