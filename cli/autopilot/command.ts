import { autopilotServer } from '../../autopilot/http/server';
import { readConfigFile } from '../config-source';
import { readFlags, webUrl, wholeNumber, type Given } from '../flags';
import { closeServer, listen } from '../listen';
import { log } from '../log';
import { stopSignal } from '../stop-signal';
import { UsageError } from '../usage-error';
import { exportDatabase, importDatabase } from './backup-commands';
import { AUTOPILOT_FLAGS, DATA_FLAG, DEFAULT_PORT, whereFor } from './flags';
import { openAutopilot } from './open';
import { rotateSecret } from './secret';
import { printStatus } from './status';

const VERBS = new Map([
  ['export', exportDatabase],
  ['import', importDatabase],
  ['status', printStatus],
]);

async function run(given: Given<typeof AUTOPILOT_FLAGS>, env: NodeJS.ProcessEnv): Promise<void> {
  if (!given.api)
    throw new UsageError('Autopilot needs the address of the API: --api https://api.example.com');
  const apiBaseUrl = webUrl('--api', given.api).href;
  const port = wholeNumber('--port', given.port ?? String(DEFAULT_PORT), 0, 65_535);
  const json = given.config ? readConfigFile(given.config, { apiBaseUrl }).json : { apiBaseUrl };
  const { context, router, supervisor, database } = await openAutopilot(given, env, json);
  const server = autopilotServer(context, router);
  const taken = await listen(server, { port, isShared: 'host' in given }, 'roomtone autopilot');
  supervisor.start();
  log('info', 'listening', { url: `http://localhost:${taken}/autopilot`, database });

  await stopSignal();
  await Promise.all([supervisor.stop(), closeServer(server)]);
  await context.storage.close();
  log('info', 'stopped');
}

/** False if the user asked for help. */
export async function autopilot(args: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  if (args[0] === 'rotate-secret') {
    if ('help' in readFlags(args.slice(1), {})) return false;
    rotateSecret(env);
    return true;
  }
  const verb = VERBS.get(args[0] ?? '');
  const given = verb ? readFlags(args.slice(1), DATA_FLAG) : readFlags(args, AUTOPILOT_FLAGS);
  if ('help' in given) return false;
  await (verb ? verb(whereFor(given, env)) : run(given, env));
  return true;
}
