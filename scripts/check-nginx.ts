// Serves the build through deploy/nginx.conf, and tries its headers and its policy in Chromium.
// Cypress cannot do this: it strips the policy, and runs the app in a frame.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { request, type Page } from 'playwright-core';
import { startMock } from '../mock-api/listen';
import { buildSite } from './build-site';
import { checklist } from './checklist';
import { launchChromium } from './chromium';
import { JOURNEYS } from './nginx/journeys';
import { tryServiceWorker } from './nginx/service-worker';
import { startNginx } from './nginx/start-nginx';

await buildSite();
const mock = await startMock();
const nginx = await startNginx(mock.url);
// A service worker is fetched outside any page, where only this flag lets our certificate pass.
const browser = await launchChromium(['--ignore-certificate-errors']);
const site = { baseURL: nginx.url, ignoreHTTPSErrors: true };
const http = await request.newContext(site);
const { check, finish } = checklist('nginx');

const indexHtml = readFileSync('dist/index.html', 'utf8');
const chunk = `/assets/${readdirSync('dist/assets').find((file) => /^core-.*\.js$/.test(file))}`;

async function answers(path: string, status: number, expected: Record<string, RegExp>) {
  const response = await http.get(path);
  assert.equal(response.status(), status, path);
  const always = {
    'content-security-policy': /^(?!.*unsafe)default-src 'none'.*frame-ancestors 'self'(;|$)/,
    'referrer-policy': /^strict-origin$/,
  };
  for (const [name, pattern] of Object.entries({ ...always, ...expected })) {
    assert.match(response.headers()[name] ?? '', pattern, `${name} of ${path}`);
  }
  return response;
}

/** Runs a journey in a new profile, and tells what the policy stopped and who was called. */
async function watch(journey: (page: Page) => Promise<unknown>) {
  await http.post('/__mock/reset', { data: {} });
  const context = await browser.newContext(site);
  const seen = { violations: [] as string[], foreign: [] as string[], referrers: [] as string[] };
  context.setDefaultTimeout(20_000);
  context.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) seen.violations.push(message.text());
  });
  context.on('request', (sent) => {
    const url = sent.url();
    if (/^https?:/.test(url) && !url.startsWith(`${nginx.url}/`)) seen.foreign.push(url);
    seen.referrers.push(sent.headers().referer ?? '');
  });
  // Code that catches a refused eval leaves nothing on the console, but still raises this event.
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    console.error('Content-Security-Policy:', event.effectiveDirective, event.blockedURI))`);
  try {
    await journey(await context.newPage());
  } catch (error) {
    throw new Error([(error as Error).message, ...seen.violations].join('\n'), { cause: error });
  } finally {
    await context.close();
  }
  return seen;
}

function plant(name: string, text: string): string {
  writeFileSync(join(nginx.siteDir, name), text);
  return `/${name}`;
}

await check('A deep link gets the page, uncached', async () => {
  for (const path of ['/', '/locations/301', '/jimmyjohns/jj_signup', '/password/reset/a.b']) {
    const response = await answers(path, 200, { 'cache-control': /^no-cache$/ });
    assert.equal(await response.text(), indexHtml);
  }
});

await check('index.html, sw.js, config.json and version.txt are uncached', async () => {
  const uncached = { 'cache-control': /^no-cache$/ };
  await answers('/index.html', 200, uncached);
  await answers('/sw.js', 200, { ...uncached, 'content-type': /javascript/ });
  await answers('/config.json', 200, { ...uncached, 'content-type': /json/ });
  await answers('/version.txt?timestamp=1', 200, { ...uncached, 'content-type': /plain/ });
});

await check('A hashed asset is immutable and compressed', () =>
  answers(chunk, 200, { 'cache-control': /immutable/, 'content-encoding': /^gzip$/ }),
);

await check('A missing chunk is a 404 that is not kept', () =>
  answers('/assets/gone-12345678.js', 404, { 'cache-control': /^no-cache$/ }),
);

await check("The API's replies keep their own caching", () =>
  answers('/api/generate/csrf', 200, { 'cache-control': /^no-store$/ }),
);

for (const [name, journey] of Object.entries(JOURNEYS)) {
  await check(`No violation and no other origin: ${name}`, async () => {
    const { violations, foreign } = await watch(journey);
    assert.deepEqual([...violations, ...foreign], []);
  });
}

await check('A reset token reaches no Referer header and no log', async () => {
  const { referrers } = await watch(async (page) => {
    for (const base of ['', '/jimmyjohns']) {
      await page.goto(`${base}/password/reset/private-token`, { waitUntil: 'networkidle' });
    }
  });
  assert.ok(referrers.includes(`${nginx.url}/`) && nginx.accessLog().includes('/config.json'));
  assert.doesNotMatch(referrers.join() + nginx.accessLog(), /private-token/);
});

await check('A planted inline script and an eval are stopped', async () => {
  const viaEval = plant('planted.js', 'eval("window.wasRun = true")');
  const scripts = `<script>window.wasRun = true</script><script src="${viaEval}"></script>`;
  const { violations } = await watch(async (page) => {
    await page.goto(plant('planted.html', indexHtml.replace('</body>', `${scripts}</body>`)));
    await page.getByRole('button', { name: 'Sign In', exact: true }).waitFor();
    assert.equal(await page.evaluate(() => 'wasRun' in window), false);
  });
  assert.match(violations.join('\n'), /script-src-elem inline/);
  assert.match(violations.join('\n'), /script-src eval/);
});

await check('Another site cannot frame the portal', async () => {
  const { violations } = await watch(async (page) => {
    await page.goto(`${mock.url}/config.json`);
    await page.setContent(`<iframe src="${nginx.url}"></iframe>`);
  });
  assert.match(violations.join('\n'), /frame-ancestors/);
});

await check(
  'The service worker stores nothing, outlasts a host that is down, and can be turned off',
  () => tryServiceWorker(browser, mock.url),
);

await check(
  'The API is followed to a new address, with its paths whole and its cookie ours',
  async () => {
    const moved = createServer(({ url }, reply) =>
      reply.setHeader('Set-Cookie', 'session=1; Domain=api.test; Path=/').end(url),
    ).listen(Number(new URL(mock.url).port), '127.0.0.2');
    nginx.names.address = '127.0.0.2';
    try {
      const path = '/api/station/vote/a%2Fb%20c?trackCode[]=1';
      let response = await http.get(path);
      for (let tries = 0; tries < 40 && response.status() !== 200; tries++) {
        response = await sleep(250).then(() => http.get(path));
      }
      assert.equal(await response.text(), path);
      assert.equal(response.headers()['set-cookie'], 'session=1; Domain=127.0.0.1; Path=/');
    } finally {
      moved.close();
    }
  },
);

await http.dispose();
await browser.close();
await nginx.stop();
await mock.close();
finish();
