import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { personas } from '../mock-api/personas';
import { serveBuilt } from '../scripts/serve-built';
import { medians, ms, openTab, printTable, verdict, type Lab } from './lab';

export const SLOW = { slowCpu: true, slowNetwork: true };

type Paints = Record<'firstPaint' | 'largestPaint' | 'titlePaint', number>;

export async function visit(
  page: Page,
  url: string,
  awaited: keyof Paints = 'largestPaint',
): Promise<Paints> {
  await page.goto(url, { waitUntil: 'networkidle' });
  // The network can fall idle while a slow CPU is still drawing.
  await page.waitForFunction(`probe.${awaited}`);
  return page.evaluate<Paints>('({ ...probe, watch: 0 })');
}

/** First visits on a slow phone, each beside a bare React page. */
export async function load(lab: Lab): Promise<void> {
  const outDir = resolve('reports/bare');
  await build({
    configFile: false,
    root: 'bench/bare',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  });
  const bareSite = await serveBuilt(undefined, outDir);

  async function coldVisit(url: string) {
    const page = await openTab(lab, SLOW);
    return visit(page, url).finally(() => page.close());
  }

  const figures = await medians(async () => {
    const bare = await coldVisit(bareSite.url);
    const signIn = await coldVisit(lab.url);
    const splash = await coldVisit(`${lab.url}/jimmyjohns`);
    const page = await openTab(lab, { ...SLOW, as: personas.manager });
    const cold = await visit(page, lab.url, 'titlePaint');
    await page.goto('about:blank');
    const warm = await visit(page, lab.url, 'titlePaint');
    await page.close();
    return {
      bare: bare.largestPaint,
      firstPaint: signIn.firstPaint,
      signIn: signIn.largestPaint,
      splash: splash.largestPaint,
      cold: cold.titlePaint,
      warm: warm.titlePaint,
    };
  });
  bareSite.close();

  const row = (name: string, time: number, limit: number) => {
    const ratio = time / figures.bare;
    return [name, ms(time), ratio.toFixed(2), limit.toFixed(1), verdict(ratio <= limit)];
  };
  printTable(
    ['Measure', 'Time', 'Times the bare page', 'At most', 'Target'],
    [
      ['Bare React page: largest paint', ms(figures.bare), '1.00', '', ''],
      row('First paint', figures.firstPaint, 1),
      row('Sign-in: largest paint', figures.signIn, 1.6),
      row('Splash: largest paint', figures.splash, 1.6),
      row('Returning user: track title, cold cache', figures.cold, 1.8),
      row('Returning user: track title, warm cache', figures.warm, 1),
    ],
  );
}
