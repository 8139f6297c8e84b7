import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoConfig } from '../../mock-api/demo-config';
import { personas } from '../../mock-api/personas';
import { button, enter } from '../demo-steps';
import { eventually } from '../eventually';
import type { Trial } from './trial';

/** The worker's whole life, on a host of its own that can go down. */
export async function tryServiceWorker({ browser, start, mockUrl }: Trial): Promise<void> {
  const host = await start(mockUrl);
  const page = await browser.newPage({ baseURL: host.url });
  const hasWorker = (isWanted: boolean) =>
    eventually(async () => {
      const state = await page.evaluate(
        `navigator.serviceWorker.getRegistration().then((worker) => worker?.active?.state)`,
      );
      assert.equal(state, isWanted ? 'activated' : undefined);
    });
  try {
    await enter(page, '/', personas.manager);
    await hasWorker(true);
    await page.reload();
    await button(page, 'Change mix').waitFor();
    assert.deepEqual(await page.evaluate(`Promise.all([caches.keys(), indexedDB.databases()])`), [
      [],
      [],
    ]);

    await host.halt();
    await page.reload();
    await page.getByRole('heading', { name: 'No connection' }).waitFor();
    // The page and its configuration come from the network, so this takes effect at once.
    writeFileSync(
      join(host.siteDir, 'config.json'),
      JSON.stringify({ ...demoConfig, serviceWorker: false }),
    );
    await host.resume();
    await button(page, 'Change mix').waitFor();
    await hasWorker(false);
  } finally {
    await page.close();
    await host.stop();
  }
}
