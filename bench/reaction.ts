import type { Page } from 'playwright-core';

/** From a click or key press to the frame in which the expression `read` has changed. */
export async function reactionMs(
  page: Page,
  read: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.evaluate(`probe.watch(() => ${read})`);
  await act();
  return page.evaluate<number>('probe.drawn.then((drawnAt) => drawnAt - probe.inputAt)');
}
