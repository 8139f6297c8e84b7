import { autopilotServer, metricsServer } from '../../autopilot/http/server';
import { openAutopilot } from '../autopilot/open';
import { wholeNumber, type Given } from '../flags';
import { closeServer, listen } from '../listen';
import { log } from '../log';
import { stopSignal } from '../stop-signal';
import { UsageError } from '../usage-error';
import { DEFAULT_PORT, siteSettings, type SERVE_FLAGS, type SiteSettings } from './flags';
import { startPortal } from './start-portal';
import { apiLine, reportText, setupLines } from './start-report';

const COMMAND = 'roomtone serve';

function portsIn(given: Given<typeof SERVE_FLAGS>) {
  const port = wholeNumber('--port', given.port ?? String(DEFAULT_PORT), 0, 65_535);
  if (given['metrics-port'] === undefined) return { port, metricsPort: null };
  const metricsPort = wholeNumber('--metrics-port', given['metrics-port'], 1, 65_535);
  if (metricsPort === port) throw new UsageError('--metrics-port must not be the public port.');
  return { port, metricsPort };
}

/** On a loopback port that only the portal's thread is told of. */
async function listeningAutopilot(
  given: Given<typeof SERVE_FLAGS>,
  env: NodeJS.ProcessEnv,
  { json, api }: SiteSettings,
  metricsPort: number | null,
) {
  const opened = await openAutopilot(given, env, { ...json, apiBaseUrl: api.href });
  const { context, router, supervisor, database } = opened;
  const [routes, metrics] = [autopilotServer(context, router), metricsServer(context)];
  const port = await listen(routes, { port: 0, isShared: false }, COMMAND);
  if (metricsPort)
    await listen(
      metrics,
      { port: metricsPort, isShared: 'host' in given },
      COMMAND,
      '--metrics-port',
    );
  return {
    port,
    supervisor,
    state: { database, hasMail: context.mailer !== null, webhookHosts: context.webhookHosts },
    async close() {
      await Promise.all([closeServer(routes), closeServer(metrics)]);
      await context.storage.close();
    },
  };
}

export async function serve(
  given: Given<typeof SERVE_FLAGS>,
  env: NodeJS.ProcessEnv,
  siteDir: string,
): Promise<void> {
  const settings = siteSettings(given);
  const { port, metricsPort } = portsIn(given);
  const autopilot =
    'no-autopilot' in given ? null : await listeningAutopilot(given, env, settings, metricsPort);
  const portal = await startPortal({
    ...settings,
    api: settings.api.href,
    siteDir,
    autopilotPort: autopilot?.port ?? null,
    address: { port, isShared: 'host' in given },
  });
  const stopping = stopSignal();
  autopilot?.supervisor.start();

  console.log(`Roomtone is at http://localhost:${portal.port}`);
  const setup = setupLines(settings, autopilot?.state ?? null);
  console.log(reportText([await apiLine(settings.api), ...setup]));

  await stopping;
  await Promise.all([autopilot?.supervisor.stop(), portal.stop()]);
  await autopilot?.close();
  log('info', 'stopped');
}
