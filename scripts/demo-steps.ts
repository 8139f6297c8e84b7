import type { Page } from 'playwright-core';

export const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first();

/** Opens a page as a visitor would, and signs in with the persona's shortcut. */
export async function enter(page: Page, path: string, persona: { label: string }): Promise<void> {
  await page.goto(path);
  await page.getByRole('button', { name: persona.label }).click();
}

export async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    const isList = await field.evaluate((control) => control instanceof HTMLSelectElement);
    await (isList ? field.selectOption(value) : field.fill(value));
  }
}

export const TEST_CARD = {
  'Card first name': 'Test',
  'Card last name': 'Owner',
  'Card number': '4111111111111111',
  'Expiration month': '01',
  'Expiration year': String(new Date().getFullYear() + 1),
  'Card CVV': '123',
};

export async function playSample(page: Page): Promise<void> {
  await button(page, 'Play').click();
  await page
    .getByRole('region', { name: 'Browser player' })
    .getByText(/^00:0[2-9]$/)
    .first()
    .waitFor({ state: 'attached' });
}
