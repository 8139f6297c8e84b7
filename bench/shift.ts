import { personas } from '../mock-api/personas';
import { DESKTOP, openTab, PHONE, printTable, verdict, type Lab } from './lab';

const LIMIT = 0.02;
const PUBLIC = [
  '/',
  '/password/reset/token',
  '/jimmyjohns',
  '/jimmyjohns/jj_signup',
  '/update_payment',
  '/signup_success',
];
const PRIVATE = [
  '/',
  '/wall',
  '/players',
  '/support/faq',
  '/support/contact',
  '/locations/updated',
];
/** Each of these is measured, and so is the first item that it links to. */
const LISTS = [
  '/whats-on',
  '/samples',
  '/locations',
  '/documents',
  '/creative',
  '/update_payments',
  '/support',
];

/** Each page's layout shift, summed over a cold load on the slow network. */
export async function shift(lab: Lab): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const viewport of [PHONE, DESKTOP]) {
    const shifts: [string, number][] = [];
    async function measure(path: string, as?: { email: string }) {
      const page = await openTab(lab, { as, viewport, slowNetwork: true });
      await page.goto(lab.url + path, { waitUntil: 'networkidle' });
      shifts.push([path, await page.evaluate<number>('probe.shift')]);
      const item = await page.evaluate<string | undefined>(
        `document.querySelector('main a[href^="${path}/"]')?.pathname`,
      );
      await page.close();
      return item;
    }
    for (const path of PUBLIC) await measure(path);
    for (const path of PRIVATE) await measure(path, personas.manager);
    for (const list of LISTS) {
      const item = await measure(list, personas.manager);
      if (item && !PRIVATE.includes(item)) await measure(item, personas.manager);
      if (item && list === '/creative')
        await measure(`${item.replace(/\/website$/, '')}/website`, personas.manager);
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
