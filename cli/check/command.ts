import { parseConfig } from '../../src/adapters/browser/config-file';
import { readConfigFile } from '../config-source';
import { webUrl, type Given } from '../flags';
import { UsageError } from '../usage-error';
import { readAssumed } from './assumed-reads';
import { autopilotRemarks } from './autopilot-needs';
import { Caller } from './caller';
import { readFranchise } from './franchise-reads';
import { Inspection } from './inspection';
import { readSamples } from './sample-reads';
import { fetchCsrfToken, signIn } from './sign-in';
import {
  callRemarks,
  configRemarks,
  corsRemarks,
  findingLines,
  HEADING,
  limitRemarks,
  type Remark,
} from './summary';
import type { Terminal } from './terminal';
import { readAccount, readPlayers } from './workspace-reads';
import { checkWrites, WRITE_FLAGS, writeOrderIn } from './writes/command';

const STAND_IN_ORIGIN = 'https://portal.example.com';

export const CHECK_FLAGS = {
  api: { value: 'URL', help: "The API's base address" },
  config: { value: 'FILE', help: "The deployment's config.json, for its state ids and headers" },
  origin: { value: 'URL', help: "The portal's address. With it, a CORS block fails the check" },
  json: { help: 'Print the report as JSON' },
  ...WRITE_FLAGS,
};

export const CHECK_NOTES = `  Credentials come from the environment:
  ROOMTONE_EMAIL, ROOMTONE_PASSWORD              a workspace user
  ROOMTONE_STORE_EMAIL, ROOMTONE_STORE_NUMBER    a franchise store owner (optional)

  Exit status: 0 passed, 1 failed, 2 used wrongly.`;

type Environment = Record<string, string | undefined>;

function credentialsIn(env: Environment) {
  const { ROOMTONE_EMAIL: email, ROOMTONE_PASSWORD: password } = env;
  const { ROOMTONE_STORE_EMAIL: ownerEmail, ROOMTONE_STORE_NUMBER: storeNumber } = env;
  if (!email || !password) {
    throw new UsageError('Set ROOMTONE_EMAIL and ROOMTONE_PASSWORD to a user of the API.');
  }
  if (!ownerEmail !== !storeNumber) {
    throw new UsageError('Set both ROOMTONE_STORE_EMAIL and ROOMTONE_STORE_NUMBER, or neither.');
  }
  return {
    user: { email, password },
    owner: ownerEmail ? { email: ownerEmail, store_number: storeNumber } : null,
  };
}

/** Resolves to whether the check passed. */
export async function check(
  given: Given<typeof CHECK_FLAGS>,
  env: Environment,
  terminal: Terminal,
): Promise<boolean> {
  if (given.api === undefined) throw new UsageError('Say which API: roomtone check --api URL');
  const api = webUrl('--api', given.api);
  const { origin } = webUrl('--origin', given.origin ?? STAND_IN_ORIGIN);
  const { user, owner } = credentialsIn(env);
  const order = writeOrderIn(given);
  const isJson = given.json !== undefined;
  const print = isJson ? () => {} : terminal.print;
  const config =
    given.config === undefined
      ? parseConfig({ apiBaseUrl: api.href }, '')
      : readConfigFile(given.config, { apiBaseUrl: api.href }).config;

  const caller = new Caller({ ...config, api, origin });
  const inspection = new Inspection(caller, (finding) => print(findingLines(finding)));
  print(`Checking ${api.href} for a portal at ${origin}\n\n${HEADING}`);

  await fetchCsrfToken(inspection);
  const isSignedIn = await signIn(inspection, '/login', user);
  let writes: Awaited<ReturnType<typeof checkWrites>> | null = null;
  const forAutopilot: Remark[] = [];
  if (isSignedIn) {
    // The writes need the user's token, which the store owner's sign-in replaces.
    const asUser = Object.assign(new Caller(caller.target), caller);
    const account = await readAccount(inspection);
    const players = await readPlayers(inspection);
    await readSamples(inspection, account);
    await readAssumed(inspection, account);
    await readFranchise(inspection, owner);
    writes =
      order &&
      (await checkWrites(
        order,
        { caller: asUser, config, user: account.user },
        { ...terminal, print },
      ));
    forAutopilot.push(
      ...(await autopilotRemarks(asUser, user, players, Boolean(config.autopilotUrl))),
    );
  }

  const remarks = [
    ...(isSignedIn
      ? []
      : [{ text: 'Could not sign in, so nothing else was read.', isFatal: true }]),
    ...callRemarks(inspection.findings),
    ...limitRemarks(inspection),
    ...(writes?.remarks ?? []),
    ...(await corsRemarks(inspection, 'origin' in given)),
    ...forAutopilot,
    ...configRemarks(config),
  ];
  const passed = !remarks.some(({ isFatal }) => isFatal);
  print('');
  for (const { text, isFatal } of remarks) print(`${isFatal ? 'FAIL' : 'Note'}  ${text}`);
  print(passed ? `\nPassed.${writes ? '' : ' No write was tried.'}` : '\nFailed.');
  if (isJson) {
    const { findings: reads, rateLimit } = inspection;
    const report = {
      api: api.href,
      origin,
      passed,
      reads,
      writes: writes?.findings ?? [],
      rateLimit,
      remarks,
    };
    terminal.print(JSON.stringify(report, null, 2));
  }
  return passed;
}
