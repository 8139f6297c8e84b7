// Runs Cypress against the production build and the mock. Arguments go to `cypress run`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import cypress from 'cypress';
import { buildSite } from './build-site';
import { report } from './report';
import { serveBuilt } from './serve-built';
import { serveHosted } from './serve-hosted';

process.env.CYPRESS_CRASH_REPORTS = '0';

function ensureCypressBinary(): void {
  const npx = (command: string, stdio: 'pipe' | 'inherit') =>
    spawnSync(`npx cypress ${command}`, { shell: true, stdio, encoding: 'utf8' });
  if (existsSync(join(npx('cache path', 'pipe').stdout.trim(), '14.5.4'))) return;
  // A plain install skips this download, so that it needs only the registry.
  if (npx('install', 'inherit').status !== 0) throw new Error('Cypress could not be installed.');
}

ensureCypressBinary();
await buildSite();
const [site, hosted] = [await serveBuilt(), await serveHosted(4)];
const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...process.argv.slice(2)]);
const result = await cypress.run({
  // Drawing the command log takes up to half of a journey's time. `--runner-ui` brings it back.
  runnerUi: false,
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
