import { personas } from '../mock-api/personas';
import { medians, ms, openTab, printTable, verdict, type Lab } from './lab';
import { reactionMs } from './reaction';

const LIMIT_MS = 100;
const attribute = (label: string, name: string) =>
  `document.querySelector('[aria-label="${label}"]').getAttribute('${name}')`;
const IS_DIALOG_OPEN = `document.querySelector('dialog[open]') !== null`;

/** The first click of each kind after a load, which is the slowest, on a slow CPU. */
export async function response(lab: Lab): Promise<void> {
  const figures = await medians(async () => {
    const page = await openTab(lab, { as: personas.manager, slowCpu: true });
    await page.goto(lab.url, { waitUntil: 'networkidle' });
    await page.getByText('Change mix').waitFor();
    async function click(name: string, read: string) {
      const time = await reactionMs(page, read, () =>
        page.getByRole('button', { name, exact: true }).click(),
      );
      await page.keyboard.press('Escape');
      await page.waitForTimeout(300);
      return time;
    }
    const times = {
      Vote: await click('Love', attribute('Love', 'aria-pressed')),
      'Comment dialog': await click('Comment', IS_DIALOG_OPEN),
      'Mix dialog': await click('Change mix', IS_DIALOG_OPEN),
      Volume: await click('Volume down', attribute('Volume', 'aria-valuetext')),
    };
    await page.close();
    return times;
  });
  printTable(
    ['Click to visible response', 'Time', `Under ${LIMIT_MS} ms`],
    Object.entries(figures).map(([name, time]) => [name, ms(time), verdict(time < LIMIT_MS)]),
  );
}
