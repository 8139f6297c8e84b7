import { personas } from '../mock-api/personas';
import { control, DESKTOP, medians, ms, openTab, printTable, verdict, type Lab } from './lab';
import { reactionMs, replyToDrawnMs } from './reaction';

const VIEWS = {
  Board: { path: '/players', input: '[type=search]', rows: 'tbody tr' },
  Picker: { path: '/', input: '[role=combobox]', rows: '[role=option]' },
};
const LIMITS_MS = { rows: 300, key: 50 };
const MOST_GROWTH = 3;

async function measure(lab: Lab, { path, input, rows }: (typeof VIEWS)['Board']) {
  const page = await openTab(lab, { as: personas.fleet, viewport: DESKTOP });
  const toRows = await replyToDrawnMs(lab, page, path, rows, () =>
    path === '/' ? page.click(input) : undefined,
  );

  await page.focus(input);
  await page.waitForTimeout(300);
  const nodes = await page.evaluate<number>(`document.querySelectorAll('*').length`);
  const toFiltered = await reactionMs(page, `document.querySelector('${rows}')?.textContent`, () =>
    page.keyboard.press('7'),
  );
  await page.close();
  return { rows: toRows, key: toFiltered, nodes };
}

/** The board and the picker as the fleet grows, unthrottled. */
export async function fleet(lab: Lab): Promise<void> {
  const table: (string | number)[][] = [];
  for (const [name, view] of Object.entries(VIEWS)) {
    const at = async (fleetSize: number) => {
      await control(lab, '/reset', { fleetSize });
      return medians(() => measure(lab, view));
    };
    const sizes = [await at(200), await at(2000), await at(5000)] as const;
    const [small, large] = sizes;
    for (const [kind, label] of [
      ['rows', 'reply to first rows'],
      ['key', 'key press to filtered rows'],
    ] as const) {
      const growth = large[kind] / small[kind];
      const isMet = large[kind] <= LIMITS_MS[kind] && growth <= MOST_GROWTH;
      table.push([
        `${name}: ${label}`,
        ...sizes.map((size) => ms(size[kind])),
        growth.toFixed(1),
        verdict(isMet),
      ]);
    }
    table.push([
      `${name}: DOM nodes`,
      ...sizes.map(({ nodes }) => nodes),
      '',
      verdict(sizes.every(({ nodes }) => nodes <= small.nodes)),
    ]);
  }
  printTable(['Players', '200', '2,000', '5,000', '2,000 over 200', 'Target'], table);
}
