// `npm test`: the static checks run beside the tests, and every one runs even if another fails.
import { passesWithin } from './time-limit.js';

// Each has its cache under node_modules, so new packages start them afresh.
const STATIC_CHECKS = [
  'prettier --check --log-level warn --cache .',
  'eslint --max-warnings 0 --cache --cache-strategy content --cache-location node_modules/.cache/eslint/ .',
  'tsc',
  'depcruise --cache --cache-strategy content src mock-api cli demo autopilot',
  'knip --no-progress --cache',
];
const TESTS = ['vitest run --reporter=dot --reporter=json --outputFile=reports/vitest.json'];

const failed = [];

async function runInTurn(commands, minutesEach) {
  for (const command of commands.map((line) => line.split(' '))) {
    const [name] = command;
    if (!(await passesWithin(minutesEach, name, command))) failed.push(name);
  }
}

const skipsStatic = process.argv.includes('--no-static');
await Promise.all([runInTurn(skipsStatic ? [] : STATIC_CHECKS, 10), runInTurn(TESTS, 25)]);
console.log(failed.length ? `Failed: ${failed.join(', ')}` : 'All checks passed');
process.exitCode = failed.length ? 1 : 0;
