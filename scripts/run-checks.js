// `npm test`: the static checks run beside the tests, and every one runs even if another fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const STATIC_CHECKS = [
  'prettier --check --log-level warn .',
  'eslint --max-warnings 0 .',
  'tsc',
  'depcruise src mock-api cli demo autopilot',
  'knip --no-progress',
];
const TESTS = 'vitest run --reporter=dot --reporter=json --outputFile=reports/vitest.json';

const failed = [];

async function run(command) {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'close');
  if (status !== 0) failed.push(command.split(' ')[0]);
}

async function runInTurn(commands) {
  for (const command of commands) await run(command);
}

await Promise.all([runInTurn(STATIC_CHECKS), run(TESTS)]);
console.log(failed.length ? `Failed: ${failed.join(', ')}` : 'All checks passed');
process.exitCode = failed.length ? 1 : 0;
