// `npm run bench`, or `npm run bench -- load fleet` for some parts. Prints Markdown tables.
import { cpus } from 'node:os';
import { build } from 'vite';
import { launchChromium } from '../scripts/chromium';
import { serveBuilt } from '../scripts/serve-built';
import { autopilot } from './autopilot';
import { bulk } from './bulk';
import { chain } from './chain';
import { desk } from './desk';
import { fleet } from './fleet';
import { growth } from './growth';
import { history } from './history';
import { hosted } from './hosted';
import { idle } from './idle';
import type { Lab } from './lab';
import { load } from './load';
import { passes } from './passes';
import { response } from './response';
import { serve } from './serve';
import { shift } from './shift';
import { soak } from './soak';

const PARTS: Record<string, (lab: Lab) => Promise<void>> = {
  load,
  shift,
  response,
  fleet,
  desk,
  bulk,
  idle,
  soak,
  autopilot,
  history,
  growth,
  chain,
  passes,
  hosted,
  serve,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.filter((name) => !(name in PARTS));
if (unknown.length) {
  console.error(`No such part: ${unknown.join(', ')}. There are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

await build({ logLevel: 'warn' });
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of wanted) {
  const site = await serveBuilt();
  await PARTS[name]?.({ browser, url: site.url });
  site.close();
}
await browser.close();
