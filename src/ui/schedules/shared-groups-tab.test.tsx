import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { aLink } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { aRefusal, aSharedGroup, CHAIN, showWithGroups } from '../../testing/groups-app';
import stored from '../../testing/stored-v1-chain.json';
import * as files from '../kit/media/save-file';
import { SharedGroupsTab } from './shared-groups-tab';

const button = (name) => screen.queryByRole('button', { name });
const press = (name) => fireEvent.click(button(name));
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const rowsOf = (name) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent);

const show = ({ players = CHAIN, ...setup } = {}) =>
  showWithGroups(<SharedGroupsTab players={players} />, '/schedules?tab=groups', {
    players,
    ...setup,
  });

function addStore(name) {
  press('Add stores');
  fireEvent.change(within(screen.getAllByRole('dialog').at(-1)).getByRole('searchbox'), {
    target: { value: name },
  });
  press(/^Add \d/);
}

it('makes a group of stores that are searched for or imported', async () => {
  const { settle, held } = await show({ groups: [] });
  press('New group');
  type('Name', 'Coast');
  press('Save');
  expect(screen.getByText('Choose at least one store')).toBeTruthy();
  addStore('patio');
  press('Import list');
  await settle();
  type('Store numbers', '105');
  await settle(1000);
  press('Select 1 player');
  expect(rowsOf('Stores')).toEqual(['Albany2 rooms', 'Dover1 room']);
  await settle(1000);
  press('Save');
  await settle();
  expect([...held.values()]).toMatchObject([{ name: 'Coast', players: ['1-1', '1-2', '1-5'] }]);
  expect(rowsOf('Shared groups')[0]).toMatch(/^Coast2 stores/);
});

it('renames a group and changes its stores, keeping a player that this page has yet to hear of', async () => {
  const { settle, network } = await show({
    groups: [aSharedGroup({ players: ['1-1', '1-2', '1-3', '1-77'] })],
  });
  press('Edit North');
  type('Name', 'Far north');
  press('Remove Albany');
  addStore('dover');
  press('Save');
  await settle();
  expect(network.sent('saveGroup')).toEqual([
    [{ id: 'north', revision: 1, name: 'Far north', players: ['1-3', '1-77', '1-5'] }],
  ]);
});

it('keeps an edit that a colleague’s has overtaken, and lays it over theirs', async () => {
  const { settle, held } = await show();
  press('Edit North');
  press('Remove Boston');
  addStore('dover');
  held.set(
    'north',
    aSharedGroup({ name: 'Theirs', revision: 2, players: ['1-1', '1-2', '1-3', '1-4'] }),
  );
  await settle(60_000);
  press('Save');
  await settle();
  expect(screen.getByRole('alert').textContent).toMatch('Somebody has changed this group.');
  expect(rowsOf('Stores')).toEqual(['Albany2 rooms', 'Dover1 room']);
  press('Reload, and keep my changes');
  await settle(1000);
  expect(rowsOf('Stores')).toEqual(['Albany2 rooms', 'Camden1 room', 'Dover1 room']);
  press('Save');
  await settle();
  expect(held.get('north')).toMatchObject({
    name: 'Theirs',
    players: ['1-1', '1-2', '1-4', '1-5'],
  });
});

it('offers to keep, as a new one, a group that was deleted during the edit', async () => {
  const { settle, held } = await show();
  press('Edit North');
  addStore('dover');
  held.clear();
  press('Save');
  await settle(1000);
  press('Make it a new group');
  press('Save');
  await settle();
  expect([...held.values()]).toMatchObject([
    { name: 'North', players: ['1-1', '1-2', '1-3', '1-5'] },
  ]);
});

it('brings back an edit whose dialog was closed, but not one that was cancelled', async () => {
  await show();
  press('Edit North');
  press('Remove Boston');
  press('Close');
  press('Edit North');
  expect(rowsOf('Stores')).toEqual(['Albany2 rooms']);
  press('Cancel');
  press('Edit North');
  expect(rowsOf('Stores')).toHaveLength(2);
});

it('warns that a group’s hours go with it, and shows a refusal in full', async () => {
  const { settle, held, network } = await show();
  const why = '“North” is still used by “Brunch”, for Albany · Boston. Change those plans first.';
  network.fail('removeGroup', 'refused', 1, aRefusal(409, why).details);
  press('Delete North');
  expect(screen.getByRole('dialog').textContent).toMatch(/with its hours and time zone/);
  press('Delete');
  await settle();
  expect(screen.getByRole('alert').textContent).toMatch(why);
  press('Delete');
  await settle();
  expect([held.size, screen.queryByRole('dialog')]).toEqual([0, null]);
  expect(screen.getByText('No shared groups yet')).toBeTruthy();
});

it('only shows a group that has somebody else’s stores', async () => {
  await show({ groups: [aSharedGroup({ hasOthers: true })] });
  expect([button('Edit North'), button('Delete North')]).toEqual([null, null]);
  press('View North');
  expect(rowsOf('Stores')).toHaveLength(2);
  expect([button('Save'), button('Remove Boston')]).toEqual([null, null]);
});

it('asks for the password before an edit', async () => {
  await show({ answers: { link: () => aLink({ isProved: false }) } });
  press('Edit North');
  expect([!!screen.queryByLabelText('Password'), button('Save')]).toEqual([true, null]);
});

it('says that the groups could not be loaded', async () => {
  await show({ prepare: ({ network }) => network.fail('groups', 'network') });
  expect(screen.getByRole('alert').textContent).toMatch('The shared groups could not be loaded');
});

it('draws few of 500 groups and of 5,000 stores, and finds the rest', async () => {
  const players = Array.from({ length: 5000 }, (_, index) =>
    aPlayer({ foreignId: `${index}`, locationId: `${index}`, locationName: `Store ${index}` }),
  );
  const keys = players.map(({ foreignId }) => `1-${foreignId}`);
  const groups = Array.from({ length: 500 }, (_, index) =>
    aSharedGroup({
      id: `${index}`,
      name: `Region ${index}`,
      players: index === 499 ? keys : keys.slice(index * 10, index * 10 + 10),
    }),
  );
  await show({ players, groups });
  expect(document.querySelectorAll('li')).toHaveLength(50);
  type('Search groups', 'region 499');
  expect(rowsOf('Shared groups')).toEqual([expect.stringMatching(/^Region 4995,000 stores/)]);
  press('Edit Region 499');
  expect(document.querySelectorAll('dialog li')).toHaveLength(50);
  type('Search its stores', 'store 4999');
  expect(rowsOf('Stores')).toEqual(['Store 49991 room']);
});

it('offers stores and not their rooms, with none ticked until one is asked for', async () => {
  await show({ groups: [] });
  press('New group');
  press('Add stores');
  const chooser = within(screen.getByRole('dialog', { name: 'Add stores' }));
  expect(chooser.queryAllByRole('checkbox', { checked: true })).toEqual([]);
  expect(chooser.getByLabelText('Select all 4 found')).toBeTruthy();
  fireEvent.click(chooser.getByLabelText('Albany'));
  press('Add 1 store');
  expect(rowsOf('Stores')).toEqual(['Albany2 rooms']);
});

it('opens a draft as it is stored', async () => {
  const { store, settle, held } = await show();
  store.write('draft.7.shared-group.north', stored.local['draft.7.shared-group.north']);
  press('Edit North');
  press('Save');
  await settle();
  expect(held.get('north').players).toEqual(['1-1', '1-2', '1-3', '1-5']);
});

it('exports each store of each group, and links to the stores', async () => {
  const saveCsv = vi.spyOn(files, 'saveCsv').mockImplementation(() => {});
  await show({ groups: [aSharedGroup({ name: '=West', players: ['1-1', '1-2', '1-5'] })] });
  press('Export CSV');
  expect(saveCsv.mock.calls[0]?.[0].trim().split('\r\n')).toEqual([
    '"Group","Store number","Store name","Rooms"',
    `"'=West","101","Albany",2`,
    `"'=West","105","Dover",1`,
  ]);
  expect(screen.getByRole('link', { name: 'Dover' }).getAttribute('href')).toMatch(
    /^\/locations\/\w+\/overview$/,
  );
});
