import { personas } from '../mock-api/personas';
import { ROUTE_EXAMPLES } from '../src/testing/route-examples';
import { DESKTOP, openTab, PHONE, printTable, verdict, type Lab } from './lab';

const LIMIT = 0.02;
const PAGES = ROUTE_EXAMPLES.filter(({ needsAutopilot }) => !needsAutopilot);

/** Each page's layout shift, summed over a cold load on the slow network. */
export async function shift(lab: Lab): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const viewport of [PHONE, DESKTOP]) {
    const shifts: [string, number][] = [];
    for (const { path, as } of PAGES) {
      const page = await openTab(lab, {
        as: as === 'visitor' ? undefined : personas[as],
        viewport,
        slowNetwork: true,
      });
      await page.goto(lab.url + path, { waitUntil: 'networkidle' });
      shifts.push([path, await page.evaluate<number>('probe.shift')]);
      await page.close();
    }
    // The worst page, and any other that is over the limit.
    const worst = shifts
      .sort((a, b) => b[1] - a[1])
      .filter(([, value], index) => !index || value >= LIMIT);
    rows.push(
      ...worst.map(([path, value]) => [
        `${viewport.width} px, ${shifts.length} pages`,
        `\`${path}\``,
        value.toFixed(3),
        verdict(value < LIMIT),
      ]),
    );
  }
  printTable(['Layout shift', 'Worst page', 'Shift', `Under ${LIMIT}`], rows);
}
