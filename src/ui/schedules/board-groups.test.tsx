import { act, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { aLink } from '../../testing/autopilot-app';
import { aSharedGroup, showWithGroups } from '../../testing/groups-app';
import { SavedItems } from '../../services/board/saved-items';
import board from '../../wiring/features/board';

const button = (name) => screen.queryByRole('button', { name });
const press = (name) => fireEvent.click(button(name));
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

beforeEach(() => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe = vi.fn();
      unobserve = vi.fn();
      disconnect = vi.fn();
    },
  );
});

async function withPersonal(name, players, { answers = {}, ...setup } = {}) {
  const app = await showWithGroups(board.pages.board, '/players', {
    ...setup,
    answers: { saved: () => [{ kind: 'group', name, players }], ...answers },
  });
  await act(async () => press('Groups'));
  await app.settle();
  return { ...app, personal: () => app.get(SavedItems).groups$.value };
}

it('makes a shared group of an imported list, and says which rooms that adds', async () => {
  const { settle, held } = await showWithGroups(board.pages.board, '/players', { groups: [] });
  press('Import list');
  await settle();
  type('Store numbers', '101, 105');
  await settle(1000);
  press('Select 2 players');
  press('Groups');
  await settle();
  press('Save selection as shared group');
  const dialog = screen.getByRole('dialog', { name: 'New shared group' });
  expect(dialog.textContent).toMatch('That adds 1 room: Albany - Patio.');
  type('Name', 'Coast');
  press('Save');
  await settle();
  expect([...held.values()]).toMatchObject([{ name: 'Coast', players: ['1-1', '1-2', '1-5'] }]);
  expect(screen.getByRole('link', { name: 'Coast' }).getAttribute('href')).toBe(
    '/players?sharedGroup=new-0',
  );
});

it('shares a personal group at one press, which stays, and says what differs', async () => {
  const { settle, network, toasts, personal } = await withPersonal('Mine', ['1-1', '1-5', '1-99']);
  press('Share Mine');
  press('Share Mine');
  await settle();
  expect(network.sent('saveGroup')).toEqual([[{ name: 'Mine', players: ['1-1', '1-5'] }]]);
  expect(toasts).toMatchObject([
    {
      message: '“Mine” is now a shared group of 2 stores',
      stays: true,
      details: [
        'A shared group includes every room of its stores, even rooms that are added later. That adds 1 room: Albany - Patio.',
        '1 room is no longer in your account, and is left out.',
      ],
    },
  ]);
  expect(personal()).toMatchObject([{ players: ['1-1', '1-5', '1-99'] }]);
  expect(button('Share Mine')).toBeNull();
});

it('shares nothing of a group whose players have all gone', async () => {
  const { network, toasts } = await withPersonal('Mine', ['1-99']);
  press('Share Mine');
  expect(network.sent('saveGroup')).toEqual([]);
  expect(toasts).toMatchObject([
    { tone: 'error', details: ['None of its rooms is in your account any more.'] },
  ]);
});

it('asks for another name where a shared group has this one', async () => {
  const { settle, held } = await withPersonal('North', ['1-5']);
  press('Share North');
  const dialog = within(screen.getByRole('dialog', { name: 'Share “North”' }));
  expect(dialog.getByText(/There is a shared group called “North” already/)).toBeTruthy();
  type('Name', 'My north');
  press('Save');
  await settle();
  expect([...held.values()]).toMatchObject([aSharedGroup(), { name: 'My north' }]);
});

it('asks for the password first, and then shares', async () => {
  const { settle, held } = await withPersonal('Mine', ['1-5'], {
    answers: { link: () => aLink({ isProved: false }), turnOn: () => aLink() },
  });
  press('Share Mine');
  expect(held.size).toBe(1);
  type('Password', 'secret');
  press('Continue');
  await settle();
  expect(held.size).toBe(2);
});

it('says why a group was not shared', async () => {
  const { settle, network, toasts } = await withPersonal('Mine', ['1-5']);
  network.fail('saveGroup', 'refused', 1, { status: 503, serverMessage: 'It is busy.' });
  press('Share Mine');
  await settle();
  expect(toasts).toMatchObject([
    { tone: 'error', message: '“Mine” was not shared', details: ['It is busy.'] },
  ]);
  expect(button('Share Mine').disabled).toBe(false);
});
