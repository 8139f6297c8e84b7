import { parseConfig } from '../../src/adapters/config-file';
import { readConfigFile } from '../config-source';
import { webUrl, type Given } from '../flags';
import { UsageError } from '../usage-error';
import { readAssumed } from './assumed-reads';
import { Caller } from './caller';
import { readFranchise } from './franchise-reads';
import { Inspection } from './inspection';
import { readSamples } from './sample-reads';
import { fetchCsrfToken, signIn } from './sign-in';
import { callRemarks, configRemarks, corsRemarks, findingLines, HEADING } from './summary';
import { readAccount, readPlayers } from './workspace-reads';

const STAND_IN_ORIGIN = 'https://portal.example.com';

export const CHECK_FLAGS = {
  api: { value: 'URL', help: "The API's base address" },
  config: { value: 'FILE', help: "The deployment's config.json, for its state ids and headers" },
  origin: { value: 'URL', help: "The portal's address. With it, a CORS block fails the check" },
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
  print: (text: string) => void,
): Promise<boolean> {
  if (given.api === undefined) throw new UsageError('Say which API: roomtone check --api URL');
  const api = webUrl('--api', given.api);
  const { origin } = webUrl('--origin', given.origin ?? STAND_IN_ORIGIN);
  const { user, owner } = credentialsIn(env);
  const config =
    given.config === undefined
      ? parseConfig({ apiBaseUrl: api.href }, '')
      : readConfigFile(given.config).config;

  const caller = new Caller({ ...config, api, origin });
  const inspection = new Inspection(caller, (finding) => print(findingLines(finding)));
  print(`Checking ${api.href} for a portal at ${origin}\n\n${HEADING}`);

  await fetchCsrfToken(inspection);
  const isSignedIn = await signIn(inspection, '/login', user);
  if (isSignedIn) {
    const account = await readAccount(inspection);
    await readPlayers(inspection);
    await readSamples(inspection, account);
    await readAssumed(inspection, account);
    await readFranchise(inspection, owner);
  }

  const remarks = [
    ...(isSignedIn
      ? []
      : [{ text: 'Could not sign in, so nothing else was read.', isFatal: true }]),
    ...callRemarks(inspection.findings),
    ...(await corsRemarks(inspection, 'origin' in given)),
    ...configRemarks(config),
  ];
  const passed = !remarks.some(({ isFatal }) => isFatal);
  print('');
  for (const { text, isFatal } of remarks) print(`${isFatal ? 'FAIL' : 'Note'}  ${text}`);
  print(passed ? '\nPassed. No write was tried.' : '\nFailed.');
  return passed;
}
