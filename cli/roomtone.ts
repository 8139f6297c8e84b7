#!/usr/bin/env node
import { join } from 'node:path';
import { version } from '../package.json';
import { autopilot } from './autopilot/command';
import { AUTOPILOT_FLAGS, AUTOPILOT_NOTES } from './autopilot/flags';
import { check, CHECK_FLAGS, CHECK_NOTES } from './check/command';
import { processTerminal } from './check/terminal';
import { DEMO_FLAGS } from './demo-flags';
import { flagHelp, readFlags } from './flags';
import { HOSTED_FLAGS, HOSTED_NOTES } from './hosted-flags';
import { SERVE_FLAGS, SERVE_NOTES } from './serve/flags';
import { STATE_IDS_FLAGS, STATE_IDS_NOTES } from './state-ids/flags';
import { runCommand, UsageError } from './usage-error';

const SITE_DIR = join(import.meta.dirname, '../dist');

const HELP = `Usage: roomtone <command> [options]
       roomtone --help | --version

roomtone serve --api URL
  Serves the portal, passes /api on to that API, and runs Autopilot.

${flagHelp(SERVE_FLAGS)}

${SERVE_NOTES}

roomtone demo
  Serves the portal with a mock API. It needs no network.

${flagHelp({ ...DEMO_FLAGS, ...HOSTED_FLAGS })}
${HOSTED_NOTES}

roomtone check --api URL
  Signs in to a real API, makes the portal's calls, and reports what differs.

${flagHelp(CHECK_FLAGS)}

${CHECK_NOTES}

roomtone state-ids FILE --config FILE
  Reads the state ids from a CSV export of the API's table, and writes them to the configuration.

${flagHelp(STATE_IDS_FLAGS)}

${STATE_IDS_NOTES}

roomtone autopilot --api URL
  Runs schedules, keeps history and sends alerts through that API, with no tab open.
${flagHelp(AUTOPILOT_FLAGS)}
${AUTOPILOT_NOTES}`;

const [command = '--help', ...args] = process.argv.slice(2);

await runCommand(async () => {
  switch (command) {
    case 'serve': {
      const given = readFlags(args, SERVE_FLAGS);
      if ('help' in given) return console.log(HELP);
      return (await import('./serve/command')).serve(given, process.env, SITE_DIR);
    }
    case 'demo': {
      const given = readFlags(args, { ...DEMO_FLAGS, ...HOSTED_FLAGS });
      // On demand, since the mock would take Autopilot's memory too.
      return 'help' in given ? console.log(HELP) : (await import('./demo')).demo(given, SITE_DIR);
    }
    case 'check': {
      const given = readFlags(args, CHECK_FLAGS);
      if ('help' in given) return console.log(HELP);
      process.exitCode = (await check(given, process.env, processTerminal)) ? 0 : 1;
      return;
    }
    case 'state-ids': {
      const [file, flags] = args[0]?.startsWith('-') ? [undefined, args] : [args[0], args.slice(1)];
      const given = readFlags(flags, STATE_IDS_FLAGS);
      if ('help' in given) return console.log(HELP);
      const { stateIds } = await import('./state-ids/command');
      const { report, isComplete } = await stateIds(file, given);
      process.exitCode = isComplete ? 0 : 1;
      return console.log(report);
    }
    case 'autopilot':
      if (!(await autopilot(args, process.env))) console.log(HELP);
      return;
    case '--version':
    case '-v':
      return console.log(version);
    case '--help':
    case '-h':
    case 'help':
      return console.log(HELP);
    default:
      throw new UsageError(
        `Unknown command "${command}". Try serve, demo, check, state-ids, autopilot or --help.`,
      );
  }
});
