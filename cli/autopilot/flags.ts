import { resolve } from 'node:path';
import { DEFAULT_KEPT_DAYS, DEFAULT_POLL_S } from '../../autopilot/autopilot';
import type { DatabaseLocation } from '../../autopilot/storage/storage';
import type { Given } from '../flags';
import { UsageError } from '../usage-error';

export const DEFAULT_PORT = 8788;
const DEFAULT_DATA = 'roomtone-data';

export const DATA_FLAG = {
  data: { value: 'DIR', help: `Where SQLite keeps its file. Default: ./${DEFAULT_DATA}` },
};

/** What `roomtone autopilot` and `roomtone serve` both take. */
export const ENGINE_FLAGS = {
  ...DATA_FLAG,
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
  'forget-passwords': {
    help: 'After a lost secret: deletes the passwords that this one cannot open',
  },
};

export const AUTOPILOT_FLAGS = {
  api: { value: 'URL', help: "The API's base address" },
  port: { value: 'N', help: `Default: ${DEFAULT_PORT}` },
  host: { help: 'Listen on every address, and not on loopback alone' },
  config: {
    value: 'FILE',
    help: "The portal's config.json, for its brands, volume tables and CSRF header",
  },
  ...ENGINE_FLAGS,
};

export const AUTOPILOT_NOTES = `  ROOMTONE_SECRET      The key to the stored passwords. With SQLite, one is made if this is unset
  ROOMTONE_OLD_SECRET  The one before it, while you rotate it
  DATABASE_URL         A PostgreSQL database, in place of SQLite
  SMTP_URL             A mail server, as smtps://user:password@mail.example.com, for alerts and reports
  MAIL_FROM            The address that those come from
  WEBHOOK_HOSTS        The hosts that alerts may be posted to, with commas between

roomtone autopilot status [--data DIR]
  Lists the links, their problems and the rooms that are off plan. Exits with 1 if something is wrong.

roomtone autopilot rotate-secret
  Replaces the secret's file. The next start encrypts the passwords with the new one.

roomtone autopilot export [--data DIR] > FILE
roomtone autopilot import [--data DIR] < FILE
  Make a backup, and restore it into an empty database of either kind.`;

export function whereFor(
  { data = DEFAULT_DATA }: Given<typeof DATA_FLAG>,
  { DATABASE_URL: url }: NodeJS.ProcessEnv,
): DatabaseLocation {
  if (url && !/^postgres(ql)?:/.test(url))
    throw new UsageError('DATABASE_URL must start with postgres://.');
  return url ? { url } : { folder: resolve(data) };
}
