import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { detailOf } from '../../domain/board/bulk-report';
import { summaryOf } from '../../domain/board/bulk-summary';
import { sceneOf } from '../../domain/board/scene';
import { packRun, unpackRun } from '../../domain/board/stored-run';
import { canUndo, undoLabelOf } from '../../domain/board/undo-progress';
import { Bulk } from '../../services/board/bulk';
import { aPlayer } from '../../testing/builders';
import { aRange, plannedRooms } from '../../testing/planned-rooms';
import { renderIn } from '../../testing/render';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import overview from '../../wiring/features/overview';
import { TrendSlot } from '../overview/slots';
import { BulkPreview } from './bulk-preview';
import { UptimeStripSlot } from './slots';

const OFFICE = '“Head office” allows up to 70%';
const TO_92 = { kind: 'volume', percent: 92 };
const at = (...volumes) =>
  volumes.map((volume, index) => aPlayer({ foreignId: String(index + 1), volume }));
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

/** All but the last player are allowed up to 70%. */
function setUp(players) {
  const told = Object.fromEntries(
    players.slice(0, -1).map(({ foreignId }) => [`1-${foreignId}`, { range: aRange(0, 70) }]),
  );
  const app = plannedRooms(told, { players, isAway: true });
  const bulk = app.get(Bulk);
  return {
    ...app,
    bulk,
    told,
    lines: () => bulk.run$.value.items.map(detailOf),
    async obey() {
      await app.settle(1000);
      for (const [foreignId, volume] of app.volumesSent())
        app.server.update(aPlayer({ foreignId }), { volume });
      await app.settle(30_000);
    },
  };
}

async function previewed(players) {
  const app = setUp(players);
  const view = renderIn(app, <BulkPreview title="Louder" action={TO_92} targets={players} />);
  await app.settle();
  return { ...app, text: () => view.container.textContent };
}

it('previews the players that are held to their range, and sends them its last step', async () => {
  const { text, obey, lines, volumesSent, bulk } = await previewed(at(40, 92, 68, 40));
  expect(text()).toMatch('Limited by its volume range 2');
  expect(text()).toMatch('Left out: at the end of its volume range 1');
  expect(text()).toMatch(`3 rooms stay within their volume ranges: ${OFFICE}.`);
  press('Apply to 3 players');
  await obey();
  expect(volumesSent()).toEqual([
    ['1', 68],
    ['2', 68],
    ['4', 92],
  ]);
  expect(lines()).toEqual([
    `40% to 68% · ${OFFICE}`,
    `92% to 68% · ${OFFICE}`,
    OFFICE,
    '40% to 92%',
  ]);
  const stored = unpackRun(JSON.parse(JSON.stringify(packRun(bulk.run$.value))));
  expect(summaryOf(stored)).toBe(
    'Louder: Store 4 changed. Store 1 and Store 2 changed as far as their volume range allows. Store 3 was left out (at the end of its volume range)',
  );
});

it('goes by a range that has changed since the preview', async () => {
  const { told, obey, volumesSent } = await previewed(at(40, 92));
  told['1-1'].range = aRange(0, 50);
  press('Apply to 1 player');
  await obey();
  expect(volumesSent()).toEqual([['1', 48]]);
});

it('keeps the preview’s word if Autopilot then fails', async () => {
  const { network, obey, volumesSent } = await previewed(at(40, 92));
  network.fail('ranges', 'network');
  press('Apply to 1 player');
  await obey();
  expect(volumesSent()).toEqual([['1', 68]]);
});

it('sends what was asked for if Autopilot does not answer, and mutes without asking it', async () => {
  const players = at(40, 92);
  const { network, bulk, settle, volumesSent } = setUp(players);
  network.delay('ranges', 600_000);
  bulk.apply('Louder', TO_92, players);
  await settle(10_000);
  expect(volumesSent()).toEqual([['1', 92]]);
  bulk.apply('Mute', { kind: 'mute', muted: true }, players);
  await settle(1000);
  expect([volumesSent().length, network.sent('ranges').length]).toEqual([3, 1]);
});

it('undoes as far as the range allows, and does not call that undone', async () => {
  const players = at(92, 92);
  const { bulk, obey, volumesSent } = setUp(players);
  bulk.apply('Quieter', { kind: 'volume', percent: 40 }, players);
  await obey();
  const change = bulk.run$.value;
  bulk.undo(change.id);
  await obey();
  expect(volumesSent().slice(2)).toEqual([
    ['1', 68],
    ['2', 92],
  ]);
  expect([undoLabelOf(change, bulk.runs$.value), canUndo(change, bulk.runs$.value)]).toEqual([
    'Undo kept Store 1 within its volume range',
    false,
  ]);
});

it('holds a scene to the range, and says so at each tap', async () => {
  const { bulk, obey, volumesSent, toasts } = setUp(at(40, 40));
  const party = sceneOf('Party', '10', false, at(92, 92));
  bulk.applyScene(party);
  await obey();
  expect(toasts.at(-1).details).toEqual([`Store 1: 40% to 68% · ${OFFICE}`]);
  bulk.applyScene(party);
  await obey();
  expect(volumesSent()).toEqual([
    ['1', 68],
    ['2', 92],
  ]);
  expect(toasts.at(-1)).toMatchObject({
    message: 'Party: nothing to change',
    details: [`Store 1: ${OFFICE}`],
  });
});

async function showPage(page, path) {
  // Too loud for its plan alone, too quiet for the usual range alone, and too loud without a plan.
  const app = setUp(at(76, 20, 96));
  act(() => install(app.container, overview));
  for (const slot of [TrendSlot, UptimeStripSlot])
    app.container.rebind(slot).toConstantValue({ View: null });
  const view = renderIn(app, page, path);
  await app.settle();
  await app.settle();
  return { ...app, text: () => view.container.textContent };
}

it('lets the overview judge each player by its own range, and bring it there', async () => {
  const { text, settle, obey, volumesSent } = await showPage(overview.pages.overview, '/overview');
  expect(text()).toMatch('2 outside their ranges');
  expect(text()).toMatch('Plans set the range of 2 rooms.');
  press('Bring into range');
  await settle();
  press('Apply to 2 players');
  await obey();
  expect(volumesSent()).toEqual([
    ['1', 68],
    ['3', 80],
  ]);
});

it('lists the same players on the board, and says by what', async () => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe = vi.fn();
      unobserve = vi.fn();
      disconnect = vi.fn();
    },
  );
  const { text } = await showPage(board.pages.board, '/players?outside=40-80');
  expect(text()).toMatch('Volume outside its plan’s range, or else 40–80%');
  expect(['Store 1', 'Store 2', 'Store 3'].filter((title) => text().includes(title))).toEqual([
    'Store 1',
    'Store 3',
  ]);
});
