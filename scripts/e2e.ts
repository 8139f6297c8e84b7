// Runs Cypress against the production build and the mock. Arguments go to `cypress run`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import cypress from 'cypress';
import { build } from 'vite';
import { report } from './report';
import { serveBuilt } from './serve-built';
import { serveHosted } from './serve-hosted';

process.env.CYPRESS_CRASH_REPORTS = '0';

function ensureCypressBinary(): void {
  const npx = (command: string, stdio: 'pipe' | 'inherit') =>
    spawnSync(`npx cypress ${command}`, { shell: true, stdio, encoding: 'utf8' });
  if (existsSync(join(npx('cache path', 'pipe').stdout.trim(), '14.5.4'))) return;
  // `.npmrc` turns the download off, so that a plain install needs only the registry.
  process.env.CYPRESS_INSTALL_BINARY ??= '14.5.4';
  if (npx('install', 'inherit').status !== 0) throw new Error('Cypress could not be installed.');
}

ensureCypressBinary();
await build({ logLevel: 'warn' });
const [site, hosted] = [await serveBuilt(), await serveHosted(3)];
const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...process.argv.slice(2)]);
const result = await cypress.run({
  ...options,
  env: { hostedUrl: hosted.url, teamKey: hosted.key },
  config: { e2e: { baseUrl: site.url } },
});
site.close();
await hosted.close();

if ('failures' in result) throw new Error(result.message);
const { totalPassed: passed, totalFailed, totalPending, totalSkipped } = result;
// A test that did not run has not passed.
report('cypress', passed, totalFailed + totalPending + totalSkipped);
