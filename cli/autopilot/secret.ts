import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { Log } from '../../autopilot/context';
import type { DatabaseLocation, Storage } from '../../autopilot/storage/storage';
import type { Vault } from '../../autopilot/vault';
import { UsageError } from '../usage-error';

const SHORTEST_SECRET = 16;
const HOW = 'Make one with: openssl rand -base64 32';

/** The key to the stored passwords. It is never kept where a copy of the data would hold it. */
export function secretFor(where: DatabaseLocation, env: NodeJS.ProcessEnv, log: Log): string {
  const { ROOMTONE_SECRET: given, XDG_CONFIG_HOME } = env;
  if (given && given.length < SHORTEST_SECRET)
    throw new UsageError(`ROOMTONE_SECRET needs at least ${SHORTEST_SECRET} characters. ${HOW}`);
  if (given) return given;
  if ('url' in where)
    throw new UsageError(`With PostgreSQL, every instance needs the same ROOMTONE_SECRET. ${HOW}`);

  const file = resolve(join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'roomtone', 'secret'));
  if (file.startsWith(resolve(where.folder ?? '') + sep))
    throw new UsageError(
      `The secret would be inside the data folder, at ${file}. Choose another --data, or set ROOMTONE_SECRET.`,
    );
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(32).toString('base64'), {
      mode: 0o600,
      flag: 'wx',
      flush: true,
    });
  }
  log('info', 'secret-in-file', { file });
  return readFileSync(file, 'utf8').trim();
}

export async function requireRightSecret(storage: Storage, vault: Vault): Promise<void> {
  const sealed = (await storage.links.all()).filter(({ sealedPassword }) => sealedPassword);
  if (!sealed.length || sealed.some((link) => vault.open(link) !== null)) return;
  await storage.close();
  throw new UsageError(
    'This secret does not open the stored passwords. Set ROOMTONE_SECRET to the one that the database was made with.',
  );
}
