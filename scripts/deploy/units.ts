import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const COMMAND = '/usr/local/bin/roomtone';

const textOf = (unit: string) => readFileSync(join('deploy', unit), 'utf8');
const settingOf = (unit: string, name: string) =>
  new RegExp(`^${name}=(.*)$`, 'm').exec(textOf(unit))?.[1] ?? '';

/** What the unit gives to `roomtone`, with each word in `instead` replaced. */
export const argumentsOf = (unit: string, instead: Record<string, string[]>): string[] =>
  settingOf(unit, 'ExecStart')
    .split(' ')
    .slice(1)
    .flatMap((word) => instead[word] ?? word);

export function verifyUnit(unit: string, folder: string): void {
  // The command has to exist, and this machine need not have it installed.
  const copy = join(folder, unit);
  writeFileSync(copy, textOf(unit).replace(COMMAND, process.execPath));
  const { error, status, stderr } = spawnSync('systemd-analyze', ['verify', copy]);
  assert.ifError(error);
  // A misspelt setting is only a warning, and the machine's own units may draw some too.
  const ours = String(stderr)
    .split('\n')
    .filter((line) => line.includes(unit));
  assert.deepEqual({ status, ours }, { status: 0, ours: [] });

  const [data] = /(?<=--data )\S+/.exec(settingOf(unit, 'ExecStart')) ?? [];
  assert.equal(data, `/var/lib/${settingOf(unit, 'StateDirectory')}`);
}

export function requirePathsIn(page: string, unit: string): void {
  const settings = `${settingOf(unit, 'ExecStart')} ${settingOf(unit, 'EnvironmentFile')}`;
  const text = readFileSync(page, 'utf8');
  const unnamed = settings.split(' ').filter((word) => word[0] === '/' && !text.includes(word));
  assert.deepEqual(unnamed, [], `${page} does not name ${unnamed.join(', ')}`);
}
