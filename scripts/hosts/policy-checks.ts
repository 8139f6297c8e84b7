import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { JOURNEYS } from './journeys';
import type { Trial } from './trial';

export async function checkPolicy({ host, mockUrl, browser, http, check }: Trial): Promise<void> {
  /** Runs a journey in a new profile, and tells what the policy stopped and who was called. */
  async function watch(journey: (page: Page) => Promise<unknown>) {
    await http.post('/__mock/reset', { data: {} });
    const context = await browser.newContext({ baseURL: host.url, ignoreHTTPSErrors: true });
    const seen = { violations: [] as string[], foreign: [] as string[], referrers: [] as string[] };
    context.setDefaultTimeout(20_000);
    context.on('console', (message) => {
      if (/Content.Security.Policy/.test(message.text())) seen.violations.push(message.text());
    });
    context.on('request', (sent) => {
      const url = sent.url();
      if (/^https?:/.test(url) && !url.startsWith(`${host.url}/`)) seen.foreign.push(url);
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
    writeFileSync(join(host.siteDir, name), text);
    return `/${name}`;
  }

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
    assert.ok(referrers.includes(`${host.url}/`));
    assert.match(host.log(), /GET \/config.json|Roomtone is at/);
    assert.doesNotMatch(referrers.join() + host.log(), /private-token/);
  });

  await check('A planted inline script and an eval are stopped', async () => {
    const viaEval = plant('planted.js', 'eval("window.wasRun = true")');
    const scripts = `<script>window.wasRun = true</script><script src="${viaEval}"></script>`;
    const { violations } = await watch(async (page) => {
      await page.goto(
        plant(
          'planted.html',
          readFileSync('dist/index.html', 'utf8').replace('</body>', `${scripts}</body>`),
        ),
      );
      await page.getByRole('button', { name: 'Sign In', exact: true }).waitFor();
      assert.equal(await page.evaluate(() => 'wasRun' in window), false);
    });
    assert.match(violations.join('\n'), /script-src-elem inline/);
    assert.match(violations.join('\n'), /script-src eval/);
  });

  await check('Another site cannot frame the portal', async () => {
    const { violations } = await watch(async (page) => {
      await page.goto(`${mockUrl}/config.json`);
      await page.setContent(`<iframe src="${host.url}"></iframe>`);
    });
    assert.match(violations.join('\n'), /frame-ancestors/);
  });
}
