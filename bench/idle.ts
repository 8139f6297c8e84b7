import { personas } from '../mock-api/personas';
import { control, openTab, printTable, verdict, watchRequests, type Lab } from './lab';

const MINUTES = 10;
const STEP_S = 1;

/** The calls that an untouched now-playing page makes, on a simulated clock. */
export async function idle(lab: Lab): Promise<void> {
  const page = await openTab(lab, { as: personas.manager });
  const quiet = watchRequests(page);
  await page.clock.install();
  await page.goto(lab.url, { waitUntil: 'networkidle' });
  await page.clock.pauseAt(Date.now() + 1000);
  let paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));

  async function watch() {
    paths = [];
    const titles: (string | null)[] = [];
    for (let second = 0; second < MINUTES * 60; second += STEP_S) {
      const title = await page.textContent('[aria-label="Now playing"] h2');
      if (title !== titles.at(-1)) titles.push(title);
      await control(lab, '/time', { advanceSeconds: STEP_S });
      await page.clock.runFor(STEP_S * 1000);
      await quiet();
    }
    const count = (pattern: RegExp) => paths.filter((path) => pattern.test(path)).length;
    return {
      player: count(/^\/api\/v3\/player\/./),
      votes: count(/votes/),
      api: count(/^\/api/),
      tracks: titles.length - 1,
    };
  }

  const shown = await watch();
  await page.evaluate(`Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'))`);
  const hidden = await watch();
  await page.close();

  printTable(
    [`Idle for ${MINUTES} minutes`, 'Calls', 'Target'],
    [
      [
        'The player, once per 20 s and at each track’s end',
        shown.player,
        verdict(shown.player >= MINUTES * 3 && shown.player <= MINUTES * 3 + shown.tracks),
      ],
      [`Votes, for ${shown.tracks} new tracks`, shown.votes, verdict(shown.votes === shown.tracks)],
      ['Any API call while hidden', hidden.api, verdict(hidden.api === 0)],
    ],
  );
}
