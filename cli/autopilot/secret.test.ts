import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openStorage } from '../../autopilot/storage/storage';
import { HAS_POSTGRES, newFolder, newPostgres } from '../../autopilot/testing/database';
import { autopilot } from './command';
import { whereFor } from './flags';
import { openAutopilot } from './open';

const [OLD, NEW] = ['the secret that was first', 'the secret that follows it'];
const FORGET = { 'forget-passwords': '' };

function setUp(shared = {}) {
  const [data, home] = [newFolder(), newFolder()];
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  const base = { XDG_CONFIG_HOME: home, ...shared };
  /** Starts, links a user if one is named, and gives each link's password. */
  async function start(env = {}, { user, ...flags } = {}) {
    const { context } = await openAutopilot(
      { data, ...flags },
      { ...base, ...env },
      { apiBaseUrl: 'http://localhost/api' },
    );
    const { storage, vault } = context;
    const sealedPassword = vault.seal(`${user}’s`, String(user));
    if (user)
      await storage.links.put({ userId: user, email: '', sealedPassword, timeZone: 'UTC' }, 0);
    const links = await storage.links.all();
    await storage.close();
    return Object.fromEntries(links.map((link) => [link.userId, vault.open(link) ?? link.status]));
  }
  const folder = join(home, 'roomtone');
  return {
    start,
    folder,
    file: join(folder, 'secret'),
    where: whereFor({ data }, base),
    rotate: (env = {}) => autopilot(['rotate-secret'], { ...base, ...env }),
    output: () => printed.mock.calls.join('\n'),
  };
}

describe('in a file', () => {
  it('is rotated, twice over too, and the old ones can then go', async () => {
    const { start, rotate, folder, file, output } = setUp();
    await start({}, { user: 'a' });
    await rotate();
    await rotate();
    const files = readdirSync(folder).map((name) => join(folder, name));
    const secrets = files.map((one) => readFileSync(one, 'utf8'));
    expect([new Set(secrets).size, files.map((one) => statSync(one).mode & 0o777)]).toEqual([
      3,
      [0o600, 0o600, 0o600],
    ]);

    expect(await start()).toEqual({ a: 'a’s' });
    for (const old of files.filter((one) => one !== file)) rmSync(old);
    expect(await start()).toEqual({ a: 'a’s' });
    expect(secrets.filter((secret) => output().includes(secret))).toEqual([]);
  });

  it.each([
    ['missing', rmSync],
    ['empty', (file) => writeFileSync(file, '')],
  ])('is made at the next start if a killed rotation left it %s', async (_, spoil) => {
    const { start, rotate, file } = setUp();
    await start({}, { user: 'a' });
    await rotate();
    spoil(file);
    expect(await start()).toEqual({ a: 'a’s' });
    expect(await start({ ROOMTONE_SECRET: readFileSync(file, 'utf8') })).toEqual({ a: 'a’s' });
    expect(readFileSync(file, 'utf8')).toHaveLength(44);
  });

  it('is not rotated where there is none, or where the environment has the secret', async () => {
    const { start, rotate, folder } = setUp();
    await expect(rotate()).rejects.toThrow('There is no secret in');
    await start();
    for (const env of [{ ROOMTONE_SECRET: OLD }, { DATABASE_URL: 'postgres:///any' }])
      await expect(rotate(env)).rejects.toThrow('ROOMTONE_OLD_SECRET');
    expect(readdirSync(folder)).toEqual(['secret']);
  });

  it('names a file that cannot be read', async () => {
    const { start, folder } = setUp();
    writeFileSync(folder, '');
    await expect(start()).rejects.toThrow(`The secret in ${folder} cannot be used`);
  });
});

describe('in the environment', () => {
  const database = async () => (HAS_POSTGRES ? { DATABASE_URL: (await newPostgres()).url } : {});

  it('is rotated, also for a password that an instance with the old one stored meanwhile', async () => {
    const { start, output } = setUp(await database());
    const both = { ROOMTONE_SECRET: NEW, ROOMTONE_OLD_SECRET: OLD };
    await start({ ROOMTONE_SECRET: OLD }, { user: 'a' });
    await start(both);
    const swapped = { ROOMTONE_SECRET: OLD, ROOMTONE_OLD_SECRET: NEW };
    expect(await start(swapped, { user: 'b' })).toEqual({ a: 'a’s', b: 'b’s' });
    await start(both, FORGET);
    expect(await start({ ROOMTONE_SECRET: NEW })).toEqual({ a: 'a’s', b: 'b’s' });
    await expect(start({ ROOMTONE_SECRET: OLD })).rejects.toThrow('does not open');
    expect([OLD, NEW].filter((secret) => output().includes(secret))).toEqual([]);
  });

  it('is refused if wrong, with the ways out, and then forgets only what it cannot open', async () => {
    const { start } = setUp(await database());
    await start({ ROOMTONE_SECRET: OLD }, { user: 'a' });
    const env = { ROOMTONE_SECRET: NEW };
    await expect(start(env)).rejects.toThrow(/ROOMTONE_OLD_SECRET[^]*--forget-passwords/);
    expect(await start({ ROOMTONE_SECRET: OLD })).toEqual({ a: 'a’s' });

    expect(await start(env, { ...FORGET, user: 'b' })).toEqual({ a: 'refused', b: 'b’s' });
    for (const flags of [FORGET, {}])
      expect(await start(env, flags)).toEqual({ a: 'refused', b: 'b’s' });
  });

  if (HAS_POSTGRES)
    it('forgets nothing while another instance runs, which may have the right one', async () => {
      const { start, where } = setUp(await database());
      await start({ ROOMTONE_SECRET: OLD }, { user: 'a' });
      vi.spyOn(Date, 'now').mockReturnValue(1e12);
      const running = await openStorage(where);
      await running.leases.renew('running', 1e12);
      await running.close();
      await expect(start({ ROOMTONE_SECRET: NEW }, FORGET)).rejects.toThrow('another instance');
      expect(await start({ ROOMTONE_SECRET: OLD }, FORGET)).toEqual({ a: 'a’s' });

      vi.spyOn(Date, 'now').mockReturnValue(1e12 + 31_000);
      expect(await start({ ROOMTONE_SECRET: NEW }, FORGET)).toEqual({ a: 'refused' });
      vi.restoreAllMocks();
    });
});
