import { personas } from '../mock-api/personas';
import { control, DESKTOP, openTab, printTable, verdict, watchRequests, type Lab } from './lab';

const ROUNDS = 500;
/** The engine goes on compiling for a few hundred rounds, and its code counts as heap. */
const WARM_UP_ROUNDS = 300;
const ROUND_S = Math.ceil((12 * 3600) / ROUNDS);
const MOST_GROWTH = 0.1;
const METRICS = {
  JSHeapUsedSize: 'Heap, bytes',
  JSEventListeners: 'Listeners',
  Nodes: 'DOM nodes',
};

/** Twelve simulated hours. Each round visits a section, comes home and switches player. */
export async function soak(lab: Lab): Promise<void> {
  const page = await openTab(lab, { as: personas.manager, viewport: DESKTOP });
  const quiet = watchRequests(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  // Each of the mock's SVG covers is a document of its own, with as many nodes as it has shapes.
  await page.route('**/__mock/**/*.svg', (route) => route.fulfill({ path: 'public/icon-192.png' }));
  await page.clock.install();
  await page.goto(lab.url, { waitUntil: 'networkidle' });

  // Plain DOM calls: Playwright's own locators would keep the elements that they found alive.
  async function click(selector: string, index = 0) {
    const found = `[...document.querySelectorAll('${selector}')]`;
    while (!(await page.evaluate(`${found}.length`))) await quiet();
    await page.evaluate(`${found}[${index} % ${found}.length].click()`);
    await quiet();
  }

  async function rounds(count: number) {
    for (let round = 0; round < count; round++) {
      await click('nav[aria-label=Main] a', round);
      await click('header a[href="/"]');
      await click('[role=combobox]');
      await click('[role=option]', count - 1 - round);
      await control(lab, '/time', { advanceSeconds: ROUND_S });
      await page.clock.fastForward(ROUND_S * 1000);
      await quiet();
    }
    await page.waitForTimeout(500);
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (name: string) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
  }

  const start = await rounds(WARM_UP_ROUNDS);
  const end = await rounds(ROUNDS);
  await page.close();

  printTable(
    ['12 simulated hours', 'Warmed up', 'At the end', 'Change', 'Within 10%'],
    Object.entries(METRICS).map(([name, label]) => {
      const growth = end(name) / start(name) - 1;
      return [
        label,
        start(name),
        end(name),
        `${(growth * 100).toFixed(1)}%`,
        verdict(growth <= MOST_GROWTH),
      ];
    }),
  );
}
