// `run-suite.js <minutes> <command>`: one of package.json's suites, under a time limit.
import { passesWithin } from './time-limit.js';

const [minutes, ...command] = process.argv.slice(2);
const name = process.env.npm_lifecycle_event ?? command.join(' ');
process.exitCode = (await passesWithin(Number(minutes), name, command)) ? 0 : 1;
