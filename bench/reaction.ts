import type { Page } from 'playwright-core';
import type { Lab } from './lab';

/** From a click or key press to the frame in which the expression `read` has changed. */
export async function reactionMs(
  page: Page,
  read: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`probe.watch(() => ${read})`);
  await act();
  return page.evaluate<number>('probe.drawn.then((drawnAt) => drawnAt - probe.inputAt)');
}

/** From the list's reply to the frame that shows `selector`. The reply is held until the view waits. */
export async function replyToDrawnMs(
  lab: Lab,
  page: Page,
  path: string,
  selector: string,
  prepare?: () => unknown,
): Promise<number> {
  const held = new Promise<() => Promise<void>>(
    (resolve) => void page.route('**/api/v3/player', (route) => resolve(() => route.fallback())),
  );
  await page.goto(lab.url + path);
  await prepare?.();
  await page.waitForTimeout(1000);
  await page.evaluate(`probe.watch(() => document.querySelector('${selector}') !== null)`);
  const release = await held;
  await release();
  return page.evaluate<number>(`probe.drawn.then((drawnAt) =>
    drawnAt - performance.getEntriesByName('${lab.url}/api/v3/player')[0].responseEnd)`);
}
