import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { createAutopilot, DEFAULT_KEPT_DAYS, DEFAULT_POLL_S } from '../../autopilot/autopilot';
import type { Log } from '../../autopilot/context';
import { autopilotServer } from '../../autopilot/http/server';
import { exportTo, importFrom } from '../../autopilot/storage/backup';
import { openStorage, type DatabaseLocation, type Storage } from '../../autopilot/storage/storage';
import { Vault } from '../../autopilot/vault';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { mapFields } from '../../src/domain/shared/form';
import { readConfigFile } from '../config-source';
import { readFlags, webUrl, wholeNumber, type Given } from '../flags';
import { compileOnOneThread, sweepHeapEarly } from '../heap';
import { listen } from '../listen';
import { UsageError } from '../usage-error';
import { mailerFor, webhookHostsIn } from './channels';
import { secretFor } from './secret';

const DEFAULT_PORT = 8788;
const MOST_KEPT_DAYS = 3650;
const DEFAULT_DATA = 'roomtone-data';

const DATA_FLAG = {
  data: { value: 'DIR', help: `Where SQLite keeps its file. Default: ./${DEFAULT_DATA}` },
};

export const AUTOPILOT_FLAGS = {
  api: { value: 'URL', help: "The API's base address" },
  port: { value: 'N', help: `Default: ${DEFAULT_PORT}` },
  host: { help: 'Listen on every address, and not on loopback alone' },
  ...DATA_FLAG,
  config: {
    value: 'FILE',
    help: "The portal's config.json, for its brands, volume tables and CSRF header",
  },
  'poll-seconds': {
    value: 'N',
    help: `How often each link's players are read. Default: ${DEFAULT_POLL_S}`,
  },
  'keep-plays': {
    value: 'DAYS',
    help: `How long plays are kept. Default: ${DEFAULT_KEPT_DAYS.plays}`,
  },
  'keep-outages': {
    value: 'DAYS',
    help: `The same for outages. Default: ${DEFAULT_KEPT_DAYS.outages}`,
  },
  'keep-changes': {
    value: 'DAYS',
    help: `The same for changes and steps. Default: ${DEFAULT_KEPT_DAYS.changes}`,
  },
};

export const AUTOPILOT_NOTES = `  ROOMTONE_SECRET   The key to the stored passwords. With SQLite, one is made if this is unset
  DATABASE_URL      A PostgreSQL database, in place of SQLite
  SMTP_URL          A mail server, as smtps://user:password@mail.example.com, for alerts and reports
  MAIL_FROM         The address that those come from
  WEBHOOK_HOSTS     The hosts that alerts may be posted to, with commas between

roomtone autopilot export [--data DIR] > FILE
roomtone autopilot import [--data DIR] < FILE
  Make a backup, and restore it into an empty database of either kind.`;

const log: Log = (level, event, fields) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));

function whereFor(
  { data = DEFAULT_DATA }: Given<typeof DATA_FLAG>,
  { DATABASE_URL: url }: NodeJS.ProcessEnv,
): DatabaseLocation {
  if (url && !/^postgres(ql)?:/.test(url))
    throw new UsageError('DATABASE_URL must start with postgres://.');
  return url ? { url } : { folder: resolve(data) };
}

async function requireRightSecret(storage: Storage, vault: Vault): Promise<void> {
  const sealed = (await storage.links.all()).filter(({ sealedPassword }) => sealedPassword);
  if (!sealed.length || sealed.some((link) => vault.open(link) !== null)) return;
  await storage.close();
  throw new UsageError(
    'This secret does not open the stored passwords. Set ROOMTONE_SECRET to the one that the database was made with.',
  );
}

async function serve(given: Given<typeof AUTOPILOT_FLAGS>, env: NodeJS.ProcessEnv): Promise<void> {
  if (!given.api)
    throw new UsageError('Autopilot needs the address of the API: --api https://api.example.com');
  const apiBaseUrl = webUrl('--api', given.api).href;
  const port = wholeNumber('--port', given.port ?? String(DEFAULT_PORT), 0, 65_535);
  const pollS = wholeNumber(
    '--poll-seconds',
    given['poll-seconds'] ?? String(DEFAULT_POLL_S),
    5,
    3600,
  );
  const json = { ...(given.config && readConfigFile(given.config).json), apiBaseUrl };
  const keptDays = mapFields(DEFAULT_KEPT_DAYS, (kind) =>
    wholeNumber(
      `--keep-${kind}`,
      given[`keep-${kind}`] ?? String(DEFAULT_KEPT_DAYS[kind]),
      1,
      MOST_KEPT_DAYS,
    ),
  );
  const channels = { mailer: mailerFor(env), webhookHosts: webhookHostsIn(env) };
  const where = whereFor(given, env);
  sweepHeapEarly();
  compileOnOneThread();
  const vault = new Vault(secretFor(where, env, log));
  const storage = await openStorage(where);
  await requireRightSecret(storage, vault);

  const autopilot = createAutopilot({
    config: parseConfig(json, ''),
    brandAt: (host) => parseConfig(json, host).brand,
    storage,
    vault,
    log,
    pollMs: pollS * 1000,
    keptDays,
    ...channels,
  });
  const server = autopilotServer(autopilot.context, autopilot.router);
  const taken = await listen(server, { port, isShared: 'host' in given }, 'roomtone autopilot');
  autopilot.supervisor.start();
  log('info', 'listening', {
    url: `http://localhost:${taken}/autopilot`,
    database: 'url' in where ? 'PostgreSQL' : `SQLite in ${where.folder}`,
  });

  await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  await Promise.all([autopilot.supervisor.stop(), new Promise((closed) => server.close(closed))]);
  await storage.close();
  log('info', 'stopped');
}

/** False if the user asked for help. */
export async function autopilot(args: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  const [verb, ...rest] = args;
  const isBackup = verb === 'export' || verb === 'import';
  const given = isBackup ? readFlags(rest, DATA_FLAG) : readFlags(args, AUTOPILOT_FLAGS);
  if ('help' in given) return false;
  if (!isBackup) return serve(given, env).then(() => true);

  const where = whereFor(given, env);
  if (verb === 'export' && 'folder' in where && !existsSync(`${where.folder}/autopilot.db`))
    throw new UsageError(`There is no database in ${where.folder}. Name its folder with --data.`);
  const storage = await openStorage(where);
  try {
    if (verb === 'export')
      await exportTo(
        storage,
        (line) => process.stdout.write(line) || once(process.stdout, 'drain'),
      );
    else
      console.log(
        `Imported ${await importFrom(storage, () => createInterface({ input: process.stdin }))} rows.`,
      );
  } finally {
    await storage.close();
  }
  return true;
}
