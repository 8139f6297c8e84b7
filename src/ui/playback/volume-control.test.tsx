import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { NowPlaying } from '../../services/players/now-playing';
import { aPlayer } from '../../testing/builders';
import { aNamedPlan, aRange, plannedRooms } from '../../testing/planned-rooms';
import { renderIn } from '../../testing/render';
import { install } from '../../wiring/boot/feature';
import rooms from '../../wiring/features/rooms';
import { VolumeControl } from './volume-control';

const PATIO = aPlayer({ foreignId: '2', zoneName: 'Patio' });
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const slide = (value, on = screen) =>
  fireEvent.change(on.getByRole('slider'), { target: { value } });
const shown = () => screen.getByRole('slider').getAttribute('aria-valuetext');
const hint = () => screen.getByRole('status').textContent;

async function show(range, player = {}) {
  const told = { '1-1': { range } };
  const app = plannedRooms(told, { players: [aPlayer(player), PATIO] });
  const view = renderIn(app, <VolumeControl />);
  await app.settle();
  return { ...app, ...view, told };
}

it('stops the slider at the range, and names the plan', async () => {
  const { advance, volumesSent } = await show(aRange(0, 70));
  expect(hint()).toBe('“Head office” allows up to 70%');
  slide(25);
  expect(shown()).toBe('68%');
  advance(600);
  expect(volumesSent()).toEqual([['1', 68]]);
});

it('stops plus and minus at the range', async () => {
  await show(aRange(34, 46));
  for (let count = 0; count < 3; count++) press('Volume up');
  expect(shown()).toBe('44%');
  for (let count = 0; count < 5; count++) press('Volume down');
  expect([shown(), hint()]).toEqual(['36%', '“Head office” allows 34–46%']);
});

it('names the plan behind each end', async () => {
  await show({ ...aRange(30, 70), minBy: aNamedPlan('Party') });
  expect(hint()).toBe('“Party” allows no less than 30% · “Head office” allows up to 70%');
});

it('moves a room that is outside its range only towards it', async () => {
  const { advance, volumesSent } = await show(aRange(0, 70), { volume: 92 });
  press('Volume up');
  advance(600);
  expect([shown(), volumesSent()]).toEqual(['92%', []]);
  press('Volume down');
  advance(600);
  expect(volumesSent()).toEqual([['1', 68]]);
});

it('mutes whatever the range', async () => {
  const { network } = await show(aRange(30, 70));
  press('Mute');
  expect(network.sent('send')[0][1]).toEqual({ kind: 'mute', muted: true });
});

it('holds a move to a range that arrives before it is sent', async () => {
  const { advance, told, volumesSent } = await show(null);
  advance(29_700);
  told['1-1'].range = aRange(0, 70);
  slide(25);
  advance(600);
  expect(volumesSent()).toEqual([['1', 68]]);
});

it('is free while Autopilot cannot be reached', async () => {
  const { advance, network, volumesSent } = await show(aRange(0, 70));
  network.fail('statuses', 'network');
  advance(30_000);
  expect(hint()).toBe('');
  slide(25);
  advance(600);
  expect(volumesSent()).toEqual([['1', 100]]);
});

it('does not hold the next player to the last one’s range', async () => {
  const { get, advance, settle, volumesSent } = await show(aRange(0, 70));
  act(() => get(NowPlaying).select(PATIO));
  expect(hint()).toBe('');
  await settle();
  slide(25);
  advance(600);
  expect(volumesSent()).toEqual([['2', 100]]);
});

it('holds each room to its own range', async () => {
  const app = plannedRooms({ '1-2': { range: aRange(0, 50) } }, { players: [aPlayer(), PATIO] });
  install(app.container, rooms);
  const { advance } = renderIn(app, rooms.pages.rooms, '/rooms');
  await app.settle();
  await app.settle();
  for (const name of ['Dining room', 'Patio'])
    slide(25, within(screen.getByRole('region', { name })));
  advance(600);
  expect(app.volumesSent()).toEqual([
    ['1', 100],
    ['2', 48],
  ]);
});
