import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Failure } from '../../domain/shared/failure';
import { aPlayer } from '../../testing/builders';
import { showWithGroups } from '../../testing/groups-app';
import { aRange } from '../../testing/planned-rooms';
import board from '../../wiring/features/board';
import overview from '../../wiring/features/overview';

const room = (foreignId, changes) => aPlayer({ foreignId, title: `Room ${foreignId}`, ...changes });
const MUTED = ['1', '2', '3'].map((id) => room(id, { muted: true }));
const holding = (player, value) => ({ player, settings: [{ kind: 'mute', value }] });
const NIGHT = [holding('1-1', true), holding('1-2', true), holding('1-3', false)];
const card = (name) => screen.getByRole('region', { name }).textContent;

async function show(players, answers, page = overview.pages.overview, path = '/overview') {
  const app = await showWithGroups(page, path, {
    players,
    answers: { ranges: () => [], ...answers },
  });
  await app.settle(1000);
  await app.settle(1000);
  return app;
}

it('counts no room that a plan has muted as a trouble', async () => {
  await show(MUTED, { statuses: () => NIGHT });
  expect(card('No music')).toMatch('1 room has no music');
  expect(card('No music')).toMatch('Not counted: 2 rooms muted by a plan.');
});

it('does not say that all have music while plans mute them', async () => {
  await show(MUTED.slice(0, 2), { statuses: () => NIGHT });
  expect(card('No music')).toMatch('Every room that should have music has it.');
});

it('counts every muted room once the plans cannot be read', async () => {
  let reply = NIGHT as unknown;
  const { settle } = await show(MUTED, { statuses: () => reply });
  reply = new Failure('refused', { status: 500 });
  await settle(300_000);
  await settle(1000);
  expect(card('No music')).toMatch('3 rooms have no music');
});

it('leaves them out of the board’s muted players, which one change would unmute', async () => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe = vi.fn();
      unobserve = vi.fn();
      disconnect = vi.fn();
    },
  );
  await show(MUTED, { statuses: () => NIGHT }, board.pages.board, '/players?issue=muted');
  expect(screen.getByText(/^\d+ players?$/).textContent).toBe('1 player');
});

it('asks for no range of its own where plans set every player’s', async () => {
  await show([room('1', { volume: 100 })], {
    ranges: () => [{ ...aRange(0, 70), players: ['1-1'] }],
  });
  expect(card('Volume')).toMatch('1 outside its range');
  expect(screen.queryByLabelText('Highest, %')).toBeNull();
});
