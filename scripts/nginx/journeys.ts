import type { Page } from 'playwright-core';
import { personas } from '../../mock-api/personas';

const button = (page: Page, name: string) => page.getByRole('button', { name }).first();

async function enter(page: Page, path: string, persona: { label: string } = personas.manager) {
  await page.goto(path);
  await button(page, persona.label).click();
}

/** Between them, these load every kind of thing that the policy has a say in. */
export const JOURNEYS: Record<string, (page: Page) => Promise<void>> = {
  async 'now playing'(page) {
    await enter(page, '/');
    await button(page, 'Volume up').click();
    await page.getByText('Volume has been adjusted').waitFor();
    await button(page, 'Change mix').click();
    await page.getByRole('dialog').waitFor();
  },

  async 'every section'(page) {
    await enter(page, '/');
    await page.getByRole('region', { name: 'Now playing' }).waitFor();
    const menu = page.getByRole('navigation', { name: 'Main' });
    for (const link of await menu.getByRole('link').all()) {
      await page.goto((await link.getAttribute('href')) ?? '', { waitUntil: 'networkidle' });
    }
  },
};
