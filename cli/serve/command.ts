import { metricsServer, serverFor } from '../../autopilot/http/server';
import { openAutopilot } from '../autopilot/open';
import { wholeNumber, type Given } from '../flags';
import { closeServer, listen } from '../listen';
import { log } from '../log';
import { stopSignal } from '../stop-signal';
import { UsageError } from '../usage-error';
import { portalApp } from './app';
import { DEFAULT_PORT, siteSettings, type SERVE_FLAGS } from './flags';
import { apiLine, reportText, setupLines } from './start-report';

function portsIn(given: Given<typeof SERVE_FLAGS>) {
  const port = wholeNumber('--port', given.port ?? String(DEFAULT_PORT), 0, 65_535);
  if (given['metrics-port'] === undefined) return { port, metricsPort: null };
  const metricsPort = wholeNumber('--metrics-port', given['metrics-port'], 1, 65_535);
  if (metricsPort === port) throw new UsageError('--metrics-port must not be the public port.');
  return { port, metricsPort };
}

export async function serve(
  given: Given<typeof SERVE_FLAGS>,
  env: NodeJS.ProcessEnv,
  siteDir: string,
): Promise<void> {
  const settings = siteSettings(given);
  const { port, metricsPort } = portsIn(given);
  const isShared = 'host' in given;
  const autopilot =
    'no-autopilot' in given
      ? null
      : await openAutopilot(given, env, { ...settings.json, apiBaseUrl: settings.api.href });

  const portal = serverFor(
    portalApp({ ...settings, siteDir, autopilot: autopilot?.router ?? null, log }),
  );
  const servers = [portal];
  if (autopilot && metricsPort) {
    const metrics = metricsServer(autopilot.context);
    await listen(metrics, { port: metricsPort, isShared }, 'roomtone serve', '--metrics-port');
    servers.push(metrics);
  }
  const taken = await listen(portal, { port, isShared }, 'roomtone serve');
  const stopping = stopSignal();
  autopilot?.supervisor.start();

  console.log(`Roomtone is at http://localhost:${taken}`);
  const running = autopilot && {
    database: autopilot.database,
    hasMail: autopilot.context.mailer !== null,
    webhookHosts: autopilot.context.webhookHosts,
  };
  console.log(reportText([await apiLine(settings.api), ...setupLines(settings, running)]));

  await stopping;
  await Promise.all([autopilot?.supervisor.stop(), ...servers.map((one) => closeServer(one))]);
  await autopilot?.context.storage.close();
  log('info', 'stopped');
}
