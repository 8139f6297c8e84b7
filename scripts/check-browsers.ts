// Walks the main journeys in Firefox and WebKit, over the build behind deploy/nginx.conf.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMock } from '../mock-api/listen';
import { ENGINES, silentSpeaker, startProgram } from './browsers/engines';
import { JOURNEYS } from './browsers/journeys';
import { openSession } from './browsers/webdriver';
import { buildSite } from './build-site';
import { checklist } from './checklist';
import { freePort } from './hosts/launch';
import { startNginx } from './hosts/start-nginx';

const PICTURES = 'reports/browsers';

await buildSite();
mkdirSync(PICTURES, { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'roomtone-browsers-'));
const speaker = silentSpeaker(folder);
const stopSpeaker = await startProgram(speaker.command);
const { check, finish } = checklist('browsers');

async function walk(engine: keyof typeof ENGINES): Promise<void> {
  const { command, env, capabilities } = ENGINES[engine];
  const mock = await startMock();
  const nginx = await startNginx(mock.url);
  const port = await freePort();
  let stopDriver = () => {};
  await check(`${engine} runs from start to end`, async () => {
    stopDriver = await startProgram(command(port), { ...env, ...speaker.env });
    const browser = await openSession(`http://127.0.0.1:${port}`, capabilities(), nginx.url);
    await browser.resize(1280, 900);
    for (const [name, journey] of Object.entries(JOURNEYS)) {
      await check(`${engine} ${browser.version}: ${name}`, () => journey(browser));
      const picture = await browser.screenshot().catch(() => null);
      if (picture) writeFileSync(`${PICTURES}/${engine} ${name}.png`, picture);
    }
    await browser.close();
  });
  stopDriver();
  await nginx.stop();
  await mock.close();
}

await walk('Firefox');
await walk('WebKit');
stopSpeaker();
rmSync(folder, { recursive: true });
finish();
