import { personas } from '../mock-api/personas';
import { workbookOf } from '../src/testing/workbook';
import { control, DESKTOP, medians, ms, openTab, printTable, verdict, type Lab } from './lab';
import { reactionMs, replyToDrawnMs } from './reaction';

const LIST = [
  ['Name', 'Store number', 'City', 'Region'],
  ...Array.from({ length: 20_000 }, (_, index) => [`Market ${index}`, index + 1, 'Boston', 'East']),
];
const FILES = {
  csv: Buffer.from(LIST.map((row) => row.join()).join('\r\n')),
  xlsx: Buffer.from(workbookOf({ Stores: LIST })),
  large: Buffer.alloc(20 * 1024 * 1024, '1\n'),
};
const ROOMS = 40;

const MEASURES = {
  filter: ['A filter, to its rows', 50],
  overview: ['The reply, to the overview', 300],
  csv: ['20,000 rows of CSV, to their count', 1000],
  xlsx: ['20,000 rows of .xlsx, to their count', 1000],
  large: ['A file of 20 MB, to its refusal', 100],
  rooms: [`The reply, to the first screen of ${ROOMS} rooms`, 300],
  tap: [`Volume up, in one of ${ROOMS} rooms`, 50],
} as const;

const tabFor = (lab: Lab) => openTab(lab, { as: personas.fleet, viewport: DESKTOP });

async function onBoard(lab: Lab) {
  const page = await tabFor(lab);
  await page.goto(`${lab.url}/players`);
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.waitForTimeout(500);
  const filter = await reactionMs(page, `document.querySelector('tbody tr').textContent`, () =>
    page.getByLabel('Version', { exact: true }).selectOption('5.4.0'),
  );
  await page.getByRole('button', { name: 'Import list' }).click();
  const importOf = async (name: keyof typeof FILES, shown: string) => {
    await page.getByLabel('Store numbers').fill(name);
    return reactionMs(
      page,
      `document.querySelector('dialog').textContent.includes('${shown}')`,
      () =>
        page
          .getByLabel('Or choose a file')
          .setInputFiles({ name, mimeType: '', buffer: FILES[name] }),
    );
  };
  const times = {
    csv: await importOf('csv', '5,000 matched'),
    xlsx: await importOf('xlsx', '5,000 matched'),
    large: await importOf('large', 'larger than'),
  };
  await page.close();
  return { filter, ...times };
}

async function onOverview(lab: Lab) {
  const page = await tabFor(lab);
  const overview = await replyToDrawnMs(lab, page, '/overview', '[aria-label=Versions]');
  await page.close();
  return { overview };
}

async function inRooms(lab: Lab) {
  await control(lab, '/reset', { fleetSize: ROOMS });
  const page = await openTab(lab, { as: personas.fleet });
  // The mock has no venue this large, so its stores are moved into one.
  await page.route('**/api/v3/player', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"locationId":\d+/g, '"locationId":1');
    await route.fulfill({ response, body });
  });
  const rooms = await replyToDrawnMs(lab, page, '/rooms?location=1', '[type=range]');
  await page.waitForTimeout(500);
  const tap = await reactionMs(page, `document.querySelector('[type=range]').ariaValueText`, () =>
    page.getByRole('button', { name: 'Volume up' }).first().click(),
  );
  await page.close();
  return { rooms, tap };
}

/** A chain's desk at 5,000 players, and a large venue's remote, unthrottled. */
export async function desk(lab: Lab): Promise<void> {
  await control(lab, '/reset', { fleetSize: 5000 });
  const chain = {
    ...(await medians(() => onBoard(lab))),
    ...(await medians(() => onOverview(lab))),
  };

  const times = { ...chain, ...(await medians(() => inRooms(lab))) };
  printTable(
    ['From, to', 'Time', 'At most', 'Target'],
    Object.entries(MEASURES).map(([name, [label, limitMs]]) => {
      const time = times[name as keyof typeof MEASURES];
      return [label, ms(time), ms(limitMs), verdict(time <= limitMs)];
    }),
  );
}
