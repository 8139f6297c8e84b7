// Redraws the pictures in the README and the manual from the built demo.
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { personas, storeOwners } from '../mock-api/personas';
import { launchChromium } from './chromium';
import { button, enter } from './demo-steps';
import { serveBuilt } from './serve-built';

const LAPTOP = { width: 1440, height: 900 };
const PHONE = { width: 375, height: 740 };

await build({ logLevel: 'warn' });
const site = await serveBuilt({
  company: 'Harbor Coffee',
  kind: 'cafe',
  locations: 40,
  seed: 7,
  selling: true,
  autopilot: 'demo',
});
const browser = await launchChromium();

type Scene = (page: Page) => Promise<unknown>;

async function capture(viewport: typeof LAPTOP, colorScheme: 'light' | 'dark', scene: Scene) {
  const page = await browser.newPage({ baseURL: site.url, viewport, colorScheme });
  await scene(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    const loading = [...document.images].filter((image) => image.loading !== 'lazy');
    return Promise.all(loading.map((image) => image.decode()));
  });
  return page;
}

async function save(name: string, page: Page): Promise<void> {
  const path = `docs/images/${name}.jpg`;
  const { length } = await page.screenshot({ path, quality: 88, animations: 'disabled' });
  console.log(`${path}: ${Math.round(length / 1000)} kB`);
  await page.close();
}

const nowPlaying: Scene = async (page) => {
  await enter(page, '/', personas.manager);
  await page
    .getByRole('link', { name: 'Creative', includeHidden: true })
    .waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Change mix' }).waitFor();
};

const connectivity: Scene = async (page) => {
  await enter(page, '/players', personas.fleet);
  await page.getByRole('img', { name: 'Last 30 days' }).first().waitFor();
};

const showing =
  (path: string, text: string, isAtTop = false): Scene =>
  async (page) => {
    await enter(page, path, personas.manager);
    const shown = page.getByRole('main').getByText(text, { exact: true }).first();
    await shown.waitFor();
    await page.waitForLoadState('networkidle');
    if (isAtTop)
      await shown.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 40));
  };

const plays: Scene = async (page) => {
  await showing('/history?tab=plays&around=19:40', 'Around what time?')(page);
  await button(page, 'The day before').click();
  await page.locator('[aria-current=time]').waitFor();
  await button(page, '6 AM').evaluate((element) =>
    scrollBy(0, element.getBoundingClientRect().top - 100),
  );
};

const timeline: Scene = async (page) => {
  await showing('/history?tab=changes&location=301', 'Yesterday')(page);
  await button(page, 'Yesterday').click();
  await page.waitForLoadState('networkidle');
};

const payment: Scene = async (page) => {
  await enter(page, '/update_payment', storeOwners.manyStores);
  await page.getByLabel('Card number').waitFor();
};

async function phonesSideBySide(scenes: [Scene, 'light' | 'dark'][]): Promise<Page> {
  const pictures: string[] = [];
  for (const [scene, colorScheme] of scenes) {
    const page = await capture(PHONE, colorScheme, scene);
    const png = (await page.screenshot({ animations: 'disabled' })).toString('base64');
    pictures.push(`<img src="data:image/png;base64,${png}">`);
    await page.close();
  }
  const viewport = { width: scenes.length * (PHONE.width + 40) + 40, height: PHONE.height + 80 };
  return capture(viewport, 'light', (page) =>
    page.setContent(`<style>
      body { display: flex; gap: 40px; margin: 40px; background: #e7e3f6 }
      img { border-radius: 24px; box-shadow: 0 8px 28px #1c1b2240 }
    </style>${pictures.join('')}`),
  );
}

await save('now-playing', await capture(LAPTOP, 'light', nowPlaying));
await save('connectivity', await capture(LAPTOP, 'light', connectivity));
await save(
  'schedule',
  await capture(LAPTOP, 'light', showing('/schedules/demo-old-town', 'Monday', true)),
);
await save('store', await capture(LAPTOP, 'light', showing('/locations/301/overview', 'Uptime')));
await save('timeline', await capture(LAPTOP, 'light', timeline));
await save(
  'phones',
  await phonesSideBySide([
    [showing('/rooms', 'Terrace'), 'light'],
    [showing('/overview', 'Uptime', true), 'dark'],
    [plays, 'light'],
    [payment, 'dark'],
  ]),
);

await browser.close();
site.close();
