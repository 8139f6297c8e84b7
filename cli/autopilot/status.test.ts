import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openStorage } from '../../autopilot/storage/storage';
import { closing, HAS_POSTGRES, newFolder, newPostgres } from '../../autopilot/testing/database';
import { block, CAFE, scheduled } from '../../autopilot/testing/scheduled';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { autopilot } from './command';
import { whereFor } from './flags';

async function statusOf(data, env = {}) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => void (process.exitCode = undefined));
  await autopilot(['status', '--data', data], env);
  return { code: process.exitCode, text: printed.mock.lastCall[0] };
}

/** A running Autopilot, whose café is muted from 01:00 to 01:20. */
async function running() {
  const data = newFolder();
  const env = HAS_POSTGRES ? { DATABASE_URL: (await newPostgres()).url } : {};
  const storage = await closing(openStorage(whereFor({ data }, env)));
  const rig = await scheduled([block('01:00', '01:20', { muted: true })], { given: { storage } });
  await rig.runUntil('Mon 01:12');
  function status() {
    const before = Date.now();
    vi.setSystemTime(rig.now());
    return statusOf(data, env).finally(() => vi.setSystemTime(before));
  }
  return { ...rig, status };
}

it('says that all is well beside a running process, and that it is not once that has stopped', async () => {
  const rig = await running();
  expect(await rig.status()).toEqual({
    code: 0,
    text: expect.stringMatching(
      /^Autopilot is running\.\n\n1 link\n {2}manager@example\.com \(user 1\): on, last read its players .+\n\nNo room is off plan\.$/,
    ),
  });
  await rig.restartAt('Mon 01:13');
  expect(await rig.status()).toEqual({
    code: 1,
    text: expect.stringMatching(/^Autopilot is not running\./),
  });
});

it('names a link’s problem, and the room that it leaves off plan', async () => {
  const rig = await running();
  await rig.control('POST', '/faults', { method: 'PATCH', kind: 500 });
  await rig.runUntil('Mon 01:22');
  expect(await rig.status()).toEqual({
    code: 1,
    text: expect.stringMatching(/\n {4}The server had a problem \(error 500\)\.\n\nNo room/),
  });
  await rig.runUntil('Mon 01:40');
  expect((await rig.status()).text).toMatch(
    /1 room off plan\n {2}.*Café \(2-103\) is still muted; Week ended at Mon, Jan 4, 1:20 AM UTC\.\n {4}.*error 500.* Link: manager@example\.com$/,
  );
});

it('lists a link that has stopped, and fails for it for a week', async () => {
  const rig = await running();
  await rig.runUntil('Mon 01:30');
  const [link] = await rig.storage.links.all();
  for (const [days, code] of [
    [6, 1],
    [8, 0],
  ]) {
    await rig.storage.links.setStatus(
      await rig.storage.links.of(link.userId),
      'refused',
      rig.now() - days * DAY_MS,
    );
    expect(await rig.status()).toEqual({
      code,
      text: expect.stringContaining(`stopped ${days} days ago\n    The music service refused`),
    });
  }
});

it('lets no text of a server or a user steer the terminal, or forge a line', async () => {
  const rig = await running();
  const EVIL = 'a\u001b[2J\u009b\r\nNo room is off plan.';
  await rig.control('POST', '/faults', { method: 'PATCH', kind: 500 });
  await rig.runUntil('Mon 01:40');
  const problem = { kind: 'refused', status: 422, serverMessage: EVIL };
  await rig.storage.links.followEmail('1', EVIL);
  await rig.storage.links.noteHealth('1', { problem });
  await rig.storage.settingStates.update([CAFE], ({ state, ...stored }) => ({
    ...stored,
    state: {
      ...state,
      room: { title: EVIL, timeZone: 'UTC' },
      target: state.target && { ...state.target, name: EVIL, reason: problem },
    },
  }));
  const { text } = await rig.status();
  expect(text).toContain('1 room off plan');
  expect(text).not.toMatch(/[^\P{Cc}\n]|^\s*No room/mu);
});

it('changes nothing, and makes no database or secret', async () => {
  const [data, home] = [newFolder(), newFolder()];
  const file = join(data, 'autopilot.db');
  const env = { XDG_CONFIG_HOME: home };
  await expect(statusOf(data, env)).rejects.toThrow('There is no database');
  expect(existsSync(file)).toBe(false);

  await (await openStorage({ folder: data })).close();
  const before = readFileSync(file);
  expect((await statusOf(data, env)).text).toContain('Nobody has turned Autopilot on.');
  expect([readFileSync(file).equals(before), existsSync(join(home, 'roomtone'))]).toEqual([
    true,
    false,
  ]);
});
