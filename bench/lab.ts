import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { rememberSignIn } from '../scripts/browser-sign-in';

const RUNS = 5;
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1440, height: 900 };

export interface Lab {
  browser: Browser;
  url: string;
}

interface Conditions {
  as?: { email: string };
  viewport?: typeof PHONE;
  slowCpu?: boolean;
  slowNetwork?: boolean;
}

/** A tab with an empty cache, and the instruments of `probe.js` in each page that it loads. */
export async function openTab({ browser, url }: Lab, conditions: Conditions = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: conditions.viewport ?? PHONE });
  await page.addInitScript(readFileSync(new URL('probe.js', import.meta.url), 'utf8'));
  if (conditions.as) await rememberSignIn(page, url, conditions.as.email);
  const devtools = await page.context().newCDPSession(page);
  if (conditions.slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (conditions.slowNetwork) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
  }
  return page;
}

export async function control({ url }: Lab, path: string, body: object): Promise<void> {
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetch(`${url}/__mock${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
}

type Figures = Record<string, number>;

/** The median of each figure over the runs. */
export async function medians<T extends Figures>(measure: () => Promise<T>): Promise<T> {
  const runs: Figures[] = [];
  while (runs.length < RUNS) runs.push(await measure());
  const medianOf = (name: string) =>
    runs.map((run) => run[name] ?? NaN).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, medianOf(name)])) as T;
}

export const ms = (time: number): string => `${Math.round(time)} ms`;
export const verdict = (isMet: boolean): string => (isMet ? 'Met' : '**Missed**');

export const targetRow = (label: string, figure: number, most: number) => [
  label,
  Number(figure.toPrecision(3)),
  most,
  verdict(figure <= most),
];

export function printTable(headings: string[], rows: (string | number)[][]): void {
  const lines = [headings, headings.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** Returns a function that waits until the page has no request in flight. */
export function watchRequests(page: Page): () => Promise<void> {
  let inFlight = 0;
  page.on('request', () => inFlight++);
  page.on('requestfinished', () => inFlight--);
  page.on('requestfailed', () => inFlight--);
  return async () => {
    for (let quietTurns = 0; quietTurns < 2; quietTurns = inFlight ? 0 : quietTurns + 1) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
}
