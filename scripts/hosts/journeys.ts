import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { demoConfig } from '../../mock-api/demo-config';
import { personas, storeOwners } from '../../mock-api/personas';
import { button, enter, fill, playSample, TEST_CARD } from '../demo-steps';
import { workbookOf } from '../../src/testing/workbook';

const { manager } = personas;

async function download(page: Page, start: () => Promise<void>): Promise<void> {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  assert.equal(await file.failure(), null);
}

/** Between them, these load every kind of thing that the policy has a say in. */
export const JOURNEYS: Record<string, (page: Page) => Promise<void>> = {
  async 'now playing'(page) {
    await enter(page, '/', manager);
    await button(page, 'Volume up').click();
    await page.getByText('Volume has been adjusted').waitFor();
    await button(page, 'Change mix').click();
    await page.getByRole('dialog').waitFor();
  },

  async 'every section'(page) {
    await enter(page, '/', manager);
    const menu = page.getByRole('navigation', { name: 'Main' });
    await menu.getByRole('link', { name: 'Creative' }).waitFor();
    await menu.getByRole('link', { name: 'Connectivity' }).waitFor();
    for (const link of await menu.getByRole('link').all()) {
      await page.goto((await link.getAttribute('href')) ?? '', { waitUntil: 'networkidle' });
    }
  },

  async 'the export of a fleet'(page) {
    await enter(page, '/players', personas.fleet);
    await page.getByRole('table', { name: 'Players' }).waitFor();
    await download(page, () => button(page, 'Export CSV').click());
  },

  async 'the import of a large workbook'(page) {
    await enter(page, '/players', personas.fleet);
    await button(page, 'Import list').click();
    const rows = Array.from({ length: 20_000 }, (_, index) => [`Market ${index}`, index + 1]);
    const buffer = Buffer.from(workbookOf({ Stores: [['Name', 'Store number'], ...rows] }));
    await page
      .getByLabel('Or choose a file')
      .setInputFiles({ name: 'a.xlsx', mimeType: '', buffer });
    await page.getByText(/^[\d,]+ matched$/).waitFor();
  },

  async audio(page) {
    await enter(page, '/samples/1', manager);
    await playSample(page);
  },

  async 'document previews'(page) {
    // Chromium shows a PDF in a frame of its own, inside ours.
    await Promise.all([
      page.waitForEvent('framenavigated', (frame) => frame.url().startsWith('chrome-extension:')),
      enter(page, '/documents/1', manager),
    ]);
    await download(page, () => button(page, 'Download').click());

    const documents: { id: number; paper: unknown }[] = await (
      await page.request.get('/__mock/db/documents')
    ).json();
    await page.goto(`/documents/${documents.find(({ paper }) => !paper)?.id}`);
    const picture = page.getByLabel('Preview').getByRole('img');
    await picture.evaluate((image: HTMLImageElement) => image.decode());
  },

  async "a store owner's payment"(page) {
    await enter(page, '/update_payment', storeOwners.oneStore);
    await fill(page, {
      ...TEST_CARD,
      'Billing address': '1 Elm Street',
      'Billing city': 'Boston',
      'Billing state': 'MA',
      'Billing postal': '02134',
      'Billing email': storeOwners.oneStore.email,
    });
    await button(page, 'Submit').click();
    await page.getByText('Success: payment method has been saved').waitFor();
  },

  async 'the activation form and the payment dialog'(page) {
    await page.goto('/jimmyjohns', { waitUntil: 'networkidle' });
    await page.goto('/jimmyjohns/jj_signup');
    await page.getByRole('button', { name: /add payment method/i }).click();
    await fill(page, TEST_CARD);
    await page.getByRole('dialog').getByRole('button', { name: 'Submit' }).click();
    await page.getByText('Payment Method has been saved').first().waitFor();
  },

  async 'the second brand'(page) {
    const json = { ...demoConfig, brands: [{ ...demoConfig.brands[1], hosts: [] }] };
    await page.route('/config.json', (route) => route.fulfill({ json }));
    await page.goto('/', { waitUntil: 'networkidle' });
    assert.match(await page.title(), /Larkwave/);
    // A manifest is only fetched when the browser has a use for it.
    const devtools = await page.context().newCDPSession(page);
    assert.match((await devtools.send('Page.getAppManifest')).data ?? '', /Larkwave/);
  },
};
