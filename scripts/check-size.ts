// Opens the production build in Chromium, and weighs the JavaScript that each first screen fetches.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync, gzipSync } from 'node:zlib';
import { DEMO_PASSWORD, personas } from '../mock-api/personas';
import { addPass } from '../src/contract/autopilot/passes';
import { accessTokenOf, rememberSignIn } from './browser-sign-in';
import { COMPILE_HINT } from './build/compile-hint';
import { buildSite } from './build-site';
import { launchChromium } from './chromium';
import { report } from './report';
import { serveBuilt } from './serve-built';

// Text that only the workspace's code and the payment code hold.
const WORKSPACE_OR_PAYMENT_CODE = /custom_lists|Go to content|createToken|one_time_token|cc-number/;

await buildSite();
const plainSite = await serveBuilt();
const siteWithAutopilot = await serveBuilt({ autopilot: 'empty' });

async function pathOfNewPass(): Promise<string> {
  const { url } = siteWithAutopilot;
  const headers = {
    Authorization: `Bearer ${await accessTokenOf(url, personas.manager.email)}`,
    'Content-Type': 'application/json',
  };
  const send = (method: string, path: string, body: object) =>
    fetch(`${url}/autopilot${path}`, { method, headers, body: JSON.stringify(body) });
  await send('PUT', '/link', { password: DEMO_PASSWORD, timeZone: 'UTC' });
  const may = ['volume', 'mute', 'skip', 'mix'];
  const pass = { name: 'Size', players: ['1-101'], may, mixes: ['Daily Playlists'] };
  const { token } = (await (await send('POST', addPass.path, pass)).json()) as { token: string };
  return `/pass#${token}`;
}

const SCREENS = [
  { name: 'Sign-in', path: '/', shows: 'Sign In', budgetKb: 140 },
  { name: 'Now playing', path: '/', shows: 'Change mix', budgetKb: 168, as: personas.manager },
  {
    name: 'A pass’s page',
    path: await pathOfNewPass(),
    site: siteWithAutopilot,
    shows: 'Change mix',
    budgetKb: 161,
    without: WORKSPACE_OR_PAYMENT_CODE,
  },
  {
    name: 'Franchise splash',
    path: '/jimmyjohns',
    shows: 'PC Requirements',
    budgetKb: 140,
    without: WORKSPACE_OR_PAYMENT_CODE,
  },
  {
    name: 'Activation form',
    path: '/jj_signup',
    shows: 'Store number',
    budgetKb: 172,
    without: /custom_lists|Go to content/,
  },
];
const DEMO_CODE = /__mock|faker|json-server|Demo-pass|@example\.com/;

const browser = await launchChromium();
const results: boolean[] = [];

function check(isMet: boolean, line: string): void {
  results.push(isMet);
  console.log(`${isMet ? 'ok  ' : 'FAIL'} ${line}`);
}

for (const { name, path, shows, budgetKb, as, without, site = plainSite } of SCREENS) {
  const page = await browser.newPage();
  if (as) await rememberSignIn(page, site.url, as.email);
  const scripts = new Set<string>();
  page.on('request', (request) => scripts.add(new URL(request.url()).pathname));
  await page.goto(site.url + path, { waitUntil: 'networkidle' });
  await page.getByText(shows).first().waitFor();
  const files = [...scripts].filter((path) => path.endsWith('.js')).map((path) => `dist${path}`);
  const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
  check(
    bytes > 0 && bytes <= budgetKb * 1000,
    `${name}: ${(bytes / 1000).toFixed(1)} of ${budgetKb} kB`,
  );
  if (without) {
    const strays = files.filter((file) => without.test(readFileSync(file, 'utf8')));
    check(!strays.length, `${name}: no workspace or payment code ${strays.join(', ')}`);
  }
  await page.close();
}

const leaks = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(js|html|json)$/.test(file))
  .filter((file) => DEMO_CODE.test(readFileSync(`dist/${file}`, 'utf8')));
check(!leaks.length, `No mock or demo code in the build ${leaks.join(', ')}`);

const assets = readdirSync('dist/assets')
  .filter((file) => !file.endsWith('.br'))
  .map((file) => `dist/assets/${file}`);
const unpacked = assets.filter(
  (file) =>
    !existsSync(`${file}.br`) ||
    !brotliDecompressSync(readFileSync(`${file}.br`)).equals(readFileSync(file)),
);
check(!unpacked.length, `Each asset has its Brotli file ${unpacked.join(', ')}`);

const unhinted = assets.filter(
  (file) => file.endsWith('.js') && !readFileSync(file, 'utf8').startsWith(COMPILE_HINT),
);
check(!unhinted.length, `Each script starts with its compile hint ${unhinted.join(', ')}`);

await browser.close();
plainSite.close();
siteWithAutopilot.close();
report('size', results.filter(Boolean).length, results.filter((isMet) => !isMet).length);
