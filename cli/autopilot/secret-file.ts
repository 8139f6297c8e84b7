import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '../usage-error';

export const secretFileFor = ({ XDG_CONFIG_HOME }: NodeJS.ProcessEnv): string =>
  resolve(join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'roomtone', 'secret'));

const OLD = '.old-';

const secretIn = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');

function explained<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(
      `The secret in ${dirname(file)} cannot be used: ${(error as Error).message}`,
    );
  }
}

function makeSecret(file: string): string {
  const secret = randomBytes(32).toString('base64');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, secret, { mode: 0o600, flag: 'wx', flush: true });
  return secret;
}

/** The secret, which is made if there is none, and those that it has replaced. */
export const readSecretFiles = (file: string) =>
  explained(file, () => {
    // A kill or a full disk can leave it empty.
    if (existsSync(file) && !secretIn(file)) rmSync(file);
    const secret = secretIn(file) || makeSecret(file);
    const oldSecrets = readdirSync(dirname(file))
      .map((name) => join(dirname(file), name))
      .filter((one) => one.startsWith(file + OLD))
      .map(secretIn);
    return { secret, oldSecrets };
  });

/** Gives the old one's file. No secret is ever overwritten, so a kill or a second run loses none. */
export function replaceSecretFile(file: string): string {
  if (!explained(file, () => secretIn(file)))
    throw new UsageError(
      `There is no secret in ${file}. Run this as Autopilot's user, and with its environment.`,
    );
  const day = new Date().toISOString().slice(0, 10);
  const oldFile = `${file}${OLD}${day}-${randomBytes(4).toString('hex')}`;
  explained(file, () => {
    renameSync(file, oldFile);
    makeSecret(file);
  });
  return oldFile;
}
