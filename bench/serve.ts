import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { personas } from '../mock-api/personas';
import { launchChromium } from '../scripts/chromium';
import { startNginx } from '../scripts/hosts/start-nginx';
import { startServe } from '../scripts/hosts/start-serve';
import { commandTimes, largeFleet, planMute } from './autopilot';
import { medians, ms, openTab, printTable, targetRow, type Lab } from './lab';
import { SLOW, visit } from './load';
import { buildPackage, newFolder, startAutopilot } from './packaged-autopilot';

/** Both over TLS and HTTP/2, in turn. */
async function firstScreens({ url }: Lab) {
  const browser = await launchChromium(['--ignore-certificate-errors']);
  const nginx = await startNginx(url, { hasAutopilot: true });
  const own = await startServe(url, { hasAutopilot: true });
  async function coldVisit(host: { url: string }, as?: { email: string }) {
    const page = await openTab({ browser, url }, { ...SLOW, as });
    const paint = as ? 'titlePaint' : 'largestPaint';
    return (await visit(page, host.url, paint).finally(() => page.close()))[paint];
  }
  const figures = await medians(async () => ({
    nginxSignIn: await coldVisit(nginx),
    ownSignIn: await coldVisit(own),
    nginxTitle: await coldVisit(nginx, personas.manager),
    ownTitle: await coldVisit(own, personas.manager),
  }));
  await Promise.all([browser.close(), nginx.stop(), own.stop()]);
  return figures;
}

/** The sorted times of each route, between Autopilot's first command and its last. */
async function proxyUnderLoad(lab: Lab) {
  const fleet = await largeFleet(lab);
  const own = await startAutopilot(`${lab.url}/api`, 300, newFolder(), {}, 'serve');
  await sleep((await planMute(own, fleet)) - Date.now() - 3000);
  const urls = { direct: `${lab.url}/api/user`, proxy: new URL('/api/user', own.url).href };
  const probe = new Worker(new URL('proxy-probe.js', import.meta.url), {
    workerData: { urls, headers: Object.fromEntries(fleet.client.headers) },
  });
  await sleep(18_000);
  const times = await commandTimes(lab, fleet.players.length);
  probe.postMessage('');
  const [calls] = (await once(probe, 'message')) as [{ route: string; at: number; ms: number }[]];
  await own.stop();
  const during = calls.filter(({ at }) => at >= Math.min(...times) && at <= Math.max(...times));
  const timesOf = (name: string) =>
    during.flatMap(({ route, ms }) => (route === name ? ms : [])).sort((a, b) => a - b);
  return { count: fleet.players.length, direct: timesOf('direct'), proxy: timesOf('proxy') };
}

export async function serve(lab: Lab): Promise<void> {
  buildPackage();
  const { nginxSignIn, ownSignIn, nginxTitle, ownTitle } = await firstScreens(lab);
  const { count, direct, proxy } = await proxyUnderLoad(lab);
  const median = (sorted: number[]) => sorted[Math.floor(sorted.length / 2)] ?? NaN;
  const both = (name: string, own: number, nginx: number) =>
    targetRow(`${name}: its ${ms(own)}, over nginx's ${ms(nginx)}`, own / nginx, 1.05);
  printTable(
    ['Measure', 'Figure', 'At most', 'Target'],
    [
      both('Sign-in', ownSignIn, nginxSignIn),
      both('Track title', ownTitle, nginxTitle),
      targetRow(
        `While ${count} players change: ms that the proxy adds to a median of ${median(direct).toFixed(1)}`,
        median(proxy) - median(direct),
        5,
      ),
      [`The slowest of its ${proxy.length} calls, ms`, Math.round(proxy.at(-1) ?? NaN), '', ''],
    ],
  );
}
