import { resolve, sep } from 'node:path';
import {
  forgetLostPasswords,
  resealPasswords,
  storedPasswords,
} from '../../autopilot/app/stored-passwords';
import type { Context, Log } from '../../autopilot/context';
import type { DatabaseLocation } from '../../autopilot/storage/storage';
import { Vault } from '../../autopilot/vault';
import { UsageError } from '../usage-error';
import { readSecretFiles, replaceSecretFile, secretFileFor } from './secret-file';

const SHORTEST_SECRET = 16;
const HOW = 'Make one with: openssl rand -base64 32';

/** The keys to the stored passwords. They are never kept where a copy of the data would hold them. */
export function vaultFor(where: DatabaseLocation, env: NodeJS.ProcessEnv, log: Log): Vault {
  const { ROOMTONE_SECRET: given, ROOMTONE_OLD_SECRET: old } = env;
  const givenOld = old ? [old] : [];
  if (given && given.length < SHORTEST_SECRET)
    throw new UsageError(`ROOMTONE_SECRET needs at least ${SHORTEST_SECRET} characters. ${HOW}`);
  if (given) return new Vault(given, givenOld);
  if ('url' in where)
    throw new UsageError(`With PostgreSQL, every instance needs the same ROOMTONE_SECRET. ${HOW}`);

  const file = secretFileFor(env);
  if (file.startsWith(resolve(where.folder ?? '') + sep))
    throw new UsageError(
      `The secret would be inside the data folder, at ${file}. Choose another --data, or set ROOMTONE_SECRET.`,
    );
  const { secret, oldSecrets } = readSecretFiles(file);
  log('info', 'secret-in-file', { file });
  return new Vault(secret, [...givenOld, ...oldSecrets]);
}

/** Before the engine starts. It refuses a secret that opens no password, unless they may be forgotten. */
export async function preparePasswords(context: Context, mayForget: boolean): Promise<void> {
  const { storage, clock, log } = context;
  const { all, old, lost } = await storedPasswords(context);
  if (old.length) log('info', 'passwords-resealed', { count: await resealPasswords(context) });
  if (!lost.length) return;

  // Its secret may be the right one, and this one a slip.
  const isAlone = !(await storage.leases.instanceCount(clock.now()));
  if (mayForget && isAlone) return void (await forgetLostPasswords(context));
  if (lost.length < all.length) return log('warn', 'passwords-unreadable', { count: lost.length });
  throw new UsageError(
    [
      'This secret does not open the stored passwords. Set ROOMTONE_SECRET to the one that the database was made with, or give that one as ROOMTONE_OLD_SECRET.',
      mayForget
        ? 'Nothing was forgotten, since another instance has run in the last 30 seconds. If the secret is lost, stop every instance first.'
        : 'If it is lost, start once with --forget-passwords. Plans and history stay, and each user is asked for their password again.',
    ].join('\n'),
  );
}

export function rotateSecret(env: NodeJS.ProcessEnv): void {
  if (env.ROOMTONE_SECRET || env.DATABASE_URL)
    throw new UsageError(
      `This secret is in the environment. Move it to ROOMTONE_OLD_SECRET, put a new one in ROOMTONE_SECRET, and restart every instance. ${HOW}`,
    );
  const file = secretFileFor(env);
  const oldFile = replaceSecretFile(file);
  console.log(`There is a new secret in ${file}. Keep a copy of it, apart from the backups.
Now restart Autopilot, which then encrypts the passwords with it.
The old one is in ${oldFile}. That start needs it, and so do the stop links of earlier mails.`);
}
