import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { openPlanPage, previewText, type } from '../../testing/plan-page';

const DAYS = [1, 2, 3, 4, 5, 6, 7];
const room = (foreignId, locationName, zoneName) =>
  aPlayer({ foreignId, locationId: locationName, locationName, zoneName });
const CHAIN = {
  players: [
    room('1', 'Quay', 'Bar'),
    room('2', 'Quay', 'Patio'),
    room('3', 'Airport', 'patio'),
    aPlayer({ foreignId: '4', typeId: 3, locationId: null, locationName: '', zoneName: '' }),
  ],
  groups: [{ id: 'g', name: 'Airports', players: ['1-3'] }],
  stores: [
    {
      players: ['1-1', '1-2'],
      timeZone: 'UTC',
      week: [{ days: [1, 2, 3, 4, 5, 6], start: '07:00', end: '22:00' }],
      dates: [{ date: '2020-12-25', yearly: true }],
    },
  ],
};
const BRUNCH = { name: 'Brunch', days: DAYS, start: 'open-30', end: '11:00', volume: 50 };
const stored = (more = {}) => ({
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  players: ['1-1', '1-2'],
  blocks: [BRUNCH],
  revision: 1,
  isRunning: true,
  hasOthers: false,
  missing: [],
  runBy: { name: 'Me', isCaller: true },
  ...more,
});
const open = (path, plans = [], more = {}) => openPlanPage(path, { ...CHAIN, plans, ...more });
const tick = (label) => fireEvent.click(screen.getByLabelText(label));
const brunchOn = (name) =>
  within(screen.getByRole('group', { name })).getByText('Brunch').closest('button');

it('sets a chain’s default: brunch from before opening, muted when closed, patios and a ceiling', () => {
  const { press, save } = open('new');
  expect(screen.getByLabelText('Chosen rooms').checked).toBe(true);
  type('Name', 'Default');
  tick('Every store');
  screen.getByText('2 stores, 3 rooms');
  press('Pre-opening brunch');
  type('When closed', 'muted');
  press('Set a room differently');
  screen.getByRole('option', { name: 'Patio (2 stores)' });
  type('Room', 'Patio');
  type('Volume in Patio, %', '40');
  type('Highest volume, %', '70');
  expect(save()).toMatchObject({
    everyone: true,
    blocks: [{ days: DAYS, start: 'open-30', end: '11:00' }],
    whenClosed: { muted: true },
    rooms: { Patio: { volume: 40 } },
    volumeRange: { min: 0, max: 70 },
  });
});

it('starts with the group in the address, and keeps it with the draft', () => {
  const first = open('new?group=g');
  type('Name', 'Airports');
  type('Lowest volume, %', '30');
  first.unmount();
  expect(open('new', [], { store: first.store }).save()).toMatchObject({
    group: 'g',
    blocks: [],
    volumeRange: { min: 30, max: 100 },
  });
});

it('opens a schedule’s draft as the released version stored it', () => {
  const store = new MemoryStore();
  const pieces = '[{"name":"Old","day":2,"from":540,"minutes":60,"volume":30}]';
  store.write('draft.7.plan.new', { name: 'Old', players: '1-1', pieces });
  expect(open('new', [], { store }).save()).toMatchObject({
    players: ['1-1'],
    blocks: [{ name: 'Old', days: [2], start: '09:00', end: '10:00', volume: 30 }],
  });
});

it('takes back a store that the plan leaves out, and keeps the plan paused', () => {
  const { press, save } = open('w', [
    stored({ everyone: true, except: ['Airport'], isPaused: true }),
  ]);
  screen.getByText('1 store, 2 rooms');
  press('Take back Airport');
  screen.getByText('2 stores, 3 rooms');
  const plan = save();
  expect([plan.except, plan.isPaused]).toEqual([undefined, true]);
});

it('covers what its author has, when a colleague edits it', () => {
  open('w', [stored({ everyone: true, runBy: { name: 'Ana', isCaller: false } })]);
  screen.getByText('1 store, 2 rooms');
});

it('draws a tied block for the chosen store, and keeps it tied under the arrow keys', () => {
  const { save } = open('w', [stored({ players: ['1-1', '1-3'] })]);
  expect(brunchOn('Monday').textContent).toMatch('6:30 AM to 11:00 AM');
  expect(brunchOn('Sunday').textContent).toMatch('Skipped: store is closed');
  fireEvent.keyDown(brunchOn('Monday'), { key: 'ArrowUp' });
  expect(brunchOn('Monday').textContent).toMatch('6:15 AM to 10:45 AM');
  type('Show the hours of', '1-3');
  expect(brunchOn('Monday').textContent).toMatch('Needs store hours');
  expect(save().blocks).toEqual([
    { ...BRUNCH, days: [1], start: 'open-45', end: '10:45' },
    { ...BRUNCH, days: DAYS.slice(1) },
  ]);
});

it('edits a block’s ties, range and rooms, even on a day when it does not run', () => {
  const { press, save } = open('w', [stored()]);
  fireEvent.click(brunchOn('Sunday'));
  const dialog = within(screen.getByRole('dialog'));
  type('Ends', 'close+');
  type('Minutes after closing', '721');
  fireEvent.click(dialog.getByRole('button', { name: 'Add a volume range' }));
  type('Lowest volume in this block, %', '60');
  dialog.getByText('Outside the range of 60–100%, so it plays at 60%');
  type('Highest volume in this block, %', '55');
  press('Done');
  dialog.getByText('Enter from 1 to 720 minutes');
  dialog.getByText(/60%, is above the highest, 55%, so this cannot be saved for Quay$/);
  type('Minutes after closing', '15');
  type('Lowest volume in this block, %', '');
  fireEvent.click(dialog.getByRole('button', { name: 'Set a room differently' }));
  type('Room', 'Bar');
  type('Mute in Bar', 'true');
  press('Done');
  expect(save().blocks).toEqual([
    {
      ...BRUNCH,
      end: 'close+15',
      volumeRange: { min: 0, max: 55 },
      rooms: { Bar: { muted: true } },
    },
  ]);
});

it('takes the user to a room’s fault, and previews nothing', () => {
  const { press } = open('w', [stored({ rooms: { PATIO: { volume: 40 } } })]);
  type('Volume in PATIO, %', '400');
  press('Preview and save');
  expect([screen.queryByRole('dialog'), document.activeElement]).toEqual([
    null,
    screen.getByLabelText('Volume in PATIO, %'),
  ]);
});

it('makes an all-day event, which unmutes only chosen rooms unless asked', () => {
  const { save } = open('new-event?day=2027-12-24');
  type('Name', 'Christmas');
  tick('Every store');
  expect(screen.getByLabelText('Mute').value).toBe('');
  tick('Chosen rooms');
  expect(screen.getByLabelText('Mute').value).toBe('false');
  tick('Every store');
  tick('All day');
  type('Last day', '2027-12-26');
  type('Volume, %', '30');
  const { start, end, muted } = save();
  expect([start, end, muted]).toEqual(['2027-12-24T00:00', '2027-12-27T00:00', undefined]);
});

it('opens a copy as a new plan', () => {
  const plan = open('new?copy=w', [stored({ isPaused: true })]).save();
  expect(plan).toMatchObject({ name: 'Week copy', players: ['1-1', '1-2'], blocks: [BRUNCH] });
  expect([plan.revision, plan.isPaused]).toEqual([undefined, undefined]);
});

it('previews any room on any date', () => {
  open('w', [stored({ whenClosed: { muted: true } })]).press('Preview and save');
  expect(previewText()).toMatch('Open 7:00 AM to 10:00 PM');
  type('Show the week from', '2027-12-25');
  expect(previewText()).toMatch('Sat, Dec 25: Closed');
  expect(previewText()).toMatch('Muted, while closed');
  type('The coming week in', '1-3');
  expect(previewText()).toMatch('This schedule does not cover this room');
});

it('offers to move the stores of a plan that was saved meanwhile, and says what that pauses', () => {
  const plans = [stored()];
  const { press, saved } = open('w', plans);
  plans.push(stored({ id: 'x', name: 'Theirs', players: ['1-2'] }));
  press('Preview and save');
  expect(previewText()).toMatch(/“Theirs” is already the schedule of Quay.*it will be paused/);
  press('Move the stores and save');
  expect(saved().move).toBe(true);
});

it('offers the same when Autopilot finds the clash, until the plan is changed', () => {
  const { save, press, saved, network } = open('w', [stored()]);
  const body = { reason: 'clash', canMove: true };
  network.fail('save', 'refused', 2, { status: 422, serverMessage: 'In Quay already.', body });
  expect(save().move).toBeUndefined();
  press('Move the stores and save');
  expect(saved().move).toBe(true);
  type('Name', 'Other');
  expect(screen.queryByRole('button', { name: 'Move the stores and save' })).toBeNull();
  expect(save().move).toBeUndefined();
});

it('carries an edit over a revision that only paused the plan', () => {
  const plans = [stored()];
  const { save, press, network } = open('w', plans);
  type('Name', 'Mine');
  plans[0] = stored({ isPaused: true, revision: 2 });
  network.fail('save', 'refused', 1, { status: 409 });
  save();
  press('Load the latest');
  expect(save()).toMatchObject({ name: 'Mine', isPaused: true, revision: 2 });
});

it('names the mobile players that “Every store” leaves out, in the editor and the preview', () => {
  const players = [room('1', 'Quay', 'Bar'), { ...room('4', 'Pier', 'Truck'), typeId: 3 }];
  const leftOut = 'Mobile and web players are left out: Pier (Truck).';
  const { press } = open('w', [stored({ players: ['1-1'] })], { players });
  expect(document.body.textContent).not.toMatch(leftOut);
  tick('Every store');
  expect(document.body.textContent).toMatch(leftOut);
  press('Preview and save');
  expect(previewText()).toMatch(leftOut);
  expect(previewText()).not.toMatch('No room is left out');
});

it('names the time zone in the editor and the preview, and puts a room before its store', () => {
  const stores = [{ players: ['1-1', '1-2'], timeZone: 'America/New_York', week: [], dates: [] }];
  const { press } = open('w', [stored()], { stores });
  screen.getByText('Times are in each store’s own time zone: New York.');
  press('Preview and save');
  screen.getByRole('option', { name: 'Bar, Quay' });
  screen.getByText('Bar, Quay. Times are in the store’s own time zone: New York.');
});

it('names a block that is called after its mix only once', () => {
  const block = { name: 'Daily playlists', days: DAYS, start: '16:00', end: '19:00' };
  open('w', [stored({ blocks: [{ ...block, mix: 'Daily Playlists' }] })]).press('Preview and save');
  expect(screen.getAllByText('Plays Daily Playlists')).toHaveLength(7);
});
