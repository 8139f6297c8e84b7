import { personas } from '../mock-api/personas';
import { control, DESKTOP, openTab, printTable, verdict, type Lab } from './lab';

const SIZES = [500, 5000];
/** Work that grew with the square of the fleet would give 10. */
const MOST_GROWTH = 2;

async function muteAll(lab: Lab, fleetSize: number) {
  await control(lab, '/reset', { fleetSize });
  const page = await openTab(lab, { as: personas.fleet, viewport: DESKTOP });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  async function scriptMs() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
  }

  await page.goto(`${lab.url}/players`);
  await page.getByRole('button', { name: 'Change all shown' }).click();
  await page.getByLabel('Action').selectOption('mute');
  const apply = page.getByRole('button', { name: /^Apply to/ });
  const count = Number((await apply.innerText()).replace(/\D/g, ''));
  await apply.click();
  const before = await scriptMs();
  await page.getByRole('button', { name: 'Yes, change them all' }).click();
  await page.getByText(/Waiting for the players|Finished\./).waitFor({ timeout: 300_000 });
  const perWriteMs = ((await scriptMs()) - before) / count;
  await page.close();
  return { fleetSize, count, perWriteMs };
}

/** The page's own script time for muting a whole fleet, which leaves the mock's speed out. */
export async function bulk(lab: Lab): Promise<void> {
  const runs = [];
  for (const size of SIZES) runs.push(await muteAll(lab, size));
  const base = runs[0]?.perWriteMs ?? NaN;
  printTable(
    ['Players', 'Writes', 'Script for each write', `Over ${SIZES[0]}`, `At most ${MOST_GROWTH}`],
    runs.map(({ fleetSize, count, perWriteMs }) => [
      fleetSize,
      count,
      `${perWriteMs.toFixed(2)} ms`,
      (perWriteMs / base).toFixed(1),
      verdict(perWriteMs / base <= MOST_GROWTH),
    ]),
  );
}
