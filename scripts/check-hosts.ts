// Serves the build in both production ways, and tries the headers, the policy and the proxy of each.
// Cypress cannot do this: it strips the policy, and runs the app in a frame.
import assert from 'node:assert/strict';
import { request } from 'playwright-core';
import { startMock } from '../mock-api/listen';
import { buildSite } from './build-site';
import { checklist } from './checklist';
import { launchChromium } from './chromium';
import { checkHeaders } from './hosts/header-checks';
import { checkPolicy } from './hosts/policy-checks';
import { checkProxy, tryMovedApi } from './hosts/proxy-checks';
import { tryServiceWorker } from './hosts/service-worker';
import { startNginx } from './hosts/start-nginx';
import { startServe } from './hosts/start-serve';
import type { Trial } from './hosts/trial';

await buildSite();
const mock = await startMock();
// A service worker is fetched outside any page, where only this flag lets our certificate pass.
const browser = await launchChromium(['--ignore-certificate-errors']);
const { check, finish } = checklist('hosts');
const policies: unknown[] = [];

for (const [kind, start] of Object.entries({ nginx: startNginx, serve: startServe })) {
  const host = await start(mock.url, { hasAutopilot: true });
  const http = await request.newContext({ baseURL: host.url, ignoreHTTPSErrors: true });
  const trial: Trial = {
    ...{ host, start, mockUrl: mock.url, browser, http },
    check: (name, run) => check(`${kind}: ${name}`, run),
  };
  for (const checks of [checkHeaders, checkPolicy, checkProxy]) await checks(trial);
  await trial.check(
    'The service worker stores nothing, outlasts a host that is down, and can be turned off',
    () => tryServiceWorker(trial),
  );
  policies.push((await http.get('/')).headers()['content-security-policy']);
  await http.dispose();
  await host.stop();
}

await check('Both send the same policy', () => assert.equal(policies[1], policies[0]));
await check('nginx: The API is followed to a new address', () => tryMovedApi(mock.url));

await browser.close();
await mock.close();
finish();
