// Counts the requests of one tab over an hour, with the page's clock and the mock's wound forward.
import type { Page, Request } from 'playwright-core';
import { build } from 'vite';
import { personas } from '../mock-api/personas';
import { rememberSignIn } from './browser-sign-in';
import { launchChromium } from './chromium';
import { serveBuilt } from './serve-built';

const HOUR_S = 3600;
const STEP_S = 5;
const TABS = 10_000;
const CASES = [
  { name: 'Now playing', path: '/', isHidden: false },
  { name: 'Connectivity', path: '/players', isHidden: false },
  { name: 'Now playing, hidden', path: '/', isHidden: true },
];
const HIDE = `
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
  document.dispatchEvent(new Event('visibilitychange'))`;

await build({ logLevel: 'warn' });
const site = await serveBuilt();
const browser = await launchChromium();

/** Counts calls by path. `settled` waits until the page has dealt with every reply. */
function countCalls(page: Page) {
  const counts = new Map<string, number>();
  const open = new Set<Promise<unknown>>();
  page.on('request', (request: Request) => {
    const path = new URL(request.url()).pathname.replace(/\/\d+/g, '/N');
    if (!/^\/(api\/|version\.txt)/.test(path)) return;
    counts.set(path, (counts.get(path) ?? 0) + 1);
    const done = request.response().then((response) => response?.finished());
    open.add(done);
    void done.finally(() => open.delete(done));
  });
  async function settled(): Promise<void> {
    while (open.size) {
      await Promise.all(open);
      await page.waitForTimeout(20);
    }
  }
  return { counts, settled };
}

const apiCallsIn = (counts: Map<string, number>) =>
  [...counts].reduce((sum, [path, count]) => sum + (path.startsWith('/api/') ? count : 0), 0);

for (const { name, path, isHidden } of CASES) {
  const page = await browser.newPage();
  const { counts, settled } = countCalls(page);
  await page.request.post(`${site.url}/__mock/reset`, { data: {} });
  await rememberSignIn(page, site.url, personas.manager.email);
  await page.clock.install();
  await page.goto(site.url + path, { waitUntil: 'networkidle' });
  await page.clock.pauseAt(Date.now() + 1000);
  const onOpening = apiCallsIn(counts);
  counts.clear();
  if (isHidden) await page.evaluate(HIDE);

  for (let elapsedS = 0; elapsedS < HOUR_S; elapsedS += STEP_S) {
    await page.request.post(`${site.url}/__mock/time`, { data: { advanceSeconds: STEP_S } });
    await page.clock.runFor(STEP_S * 1000);
    await settled();
  }

  const perHour = apiCallsIn(counts);
  const perSecond = Math.round((perHour * TABS) / HOUR_S);
  console.log(`${name}: ${onOpening} API calls to open, then ${perHour} an hour`);
  console.log(`  ${perSecond} a second for ${TABS} tabs`, Object.fromEntries(counts));
  await page.close();
}

await browser.close();
site.close();
