import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

const runSuite = (minutes, code) =>
  spawnSync(process.execPath, ['scripts/run-suite.js', minutes, 'node', '-e', code], {
    encoding: 'utf8',
    env: { ...process.env, npm_lifecycle_event: 'test:sample' },
  });

it('passes and fails as its command does', () => {
  expect([0, 3].map((status) => runSuite('2', `process.exit(${status})`).status)).toEqual([0, 1]);
});

it('ends a command that hangs, and names its suite', () => {
  const { status, stderr } = runSuite('0.005', 'setTimeout(()=>{},100000)');
  expect([status, stderr.trim()]).toEqual([1, 'test:sample did not finish within 0.005 minutes.']);
});
