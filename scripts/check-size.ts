// Opens the production build in Chromium, and weighs the JavaScript that each first screen fetches.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync, gzipSync } from 'node:zlib';
import { personas } from '../mock-api/personas';
import { rememberSignIn } from './browser-sign-in';
import { COMPILE_HINT } from './build/compile-hint';
import { buildSite } from './build-site';
import { launchChromium } from './chromium';
import { report } from './report';
import { serveBuilt } from './serve-built';

// Text that only the workspace's code and the payment code hold.
const WORKSPACE_OR_PAYMENT_CODE = /custom_lists|Go to content|createToken|one_time_token|cc-number/;

const SCREENS = [
  { name: 'Sign-in', path: '/', shows: 'Sign In', budgetKb: 140 },
  { name: 'Now playing', path: '/', shows: 'Change mix', budgetKb: 168, as: personas.manager },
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

await buildSite();
const site = await serveBuilt();
const browser = await launchChromium();
const results: boolean[] = [];

function check(isMet: boolean, line: string): void {
  results.push(isMet);
  console.log(`${isMet ? 'ok  ' : 'FAIL'} ${line}`);
}

for (const { name, path, shows, budgetKb, as, without } of SCREENS) {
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
site.close();
report('size', results.filter(Boolean).length, results.filter((isMet) => !isMet).length);
