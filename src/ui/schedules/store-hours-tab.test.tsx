import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import type { HoursTable, StoresHours } from '../../contract/autopilot/hours';
import { GroupsApi } from '../../ports/groups-api';
import { HoursApi } from '../../ports/hours-api';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import stored from '../../testing/stored-v1-chain.json';
import { installWithFakes } from '../../testing/test-app';
import { openingHours } from '../../wiring/features/opening-hours';
import { sharedGroups } from '../../wiring/features/shared-groups';
import { StoreHoursTab } from './store-hours-tab';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const daily = (start: string, end: string) => [{ days: EVERY_DAY, start, end }];
const CHRISTMAS = { date: '2027-12-25', yearly: true };
const STOCKTAKE = { date: '2099-03-01', start: '12:00', end: '18:00' };
const AIRPORTS = { id: 'g', name: 'Airports', revision: 1, players: ['1-1'], hasOthers: false };

const aStore = (number: number, locationName = `Mall ${number}`) =>
  aPlayer({
    foreignId: `${number}`,
    locationId: `${number}`,
    storeNumber: `${number}`,
    locationName,
  });

const row = (player: string, changes: Partial<StoresHours>): StoresHours => ({
  players: [player],
  timeZone: 'America/Chicago',
  week: [],
  dates: [],
  own: {},
  timeZoneFrom: { level: 'everyone' },
  weekFrom: null,
  ...changes,
});

/** Gate 4 follows its group, Harbour has all of its own, and Midtown has no week. */
function aTable(): HoursTable {
  const own = { timeZone: 'America/Denver', week: daily('10:00', '18:00'), dates: [STOCKTAKE] };
  return {
    everyone: { timeZone: 'America/Chicago' },
    groups: { g: { week: daily('05:00', '23:00'), dates: [CHRISTMAS] } },
    stores: [
      row('1-1', {
        week: daily('05:00', '23:00'),
        dates: [CHRISTMAS],
        weekFrom: { level: 'group', group: 'g' },
      }),
      row('1-2', { ...own, own, timeZoneFrom: { level: 'store' }, weekFrom: { level: 'store' } }),
      row('1-3', {}),
    ],
  };
}

function open(players = [aStore(1, 'Gate 4'), aStore(2, 'Harbour'), aStore(3, 'Midtown')]) {
  const server = { table: aTable(), groups: [AIRPORTS], warnings: [] as string[] };
  const app = autopilotWith({}, { players });
  const { network } = app;
  installWithFakes(app.container, { needs: [openingHours, sharedGroups] }, (container) => {
    container.rebind<unknown>(HoursApi).toConstantValue({
      table: network.call('table', () => structuredClone(server.table)),
      set: network.call('set', () => server.warnings),
      setEach: network.call('setEach', () => server.warnings),
    });
    container
      .rebind<unknown>(GroupsApi)
      .toConstantValue({ groups: network.call('sharedGroups', () => server.groups) });
  });
  const view = renderIn(app, <StoreHoursTab players={players} />, '/schedules?tab=zones');
  view.advance();
  function save() {
    click('Save hours');
    for (let turn = 0; turn < 4; turn++) view.advance();
  }
  const sent = (name: string) => network.sent(name).map(([body]) => body);
  return { ...view, store: app.store, server, network, save, sent };
}

const inside = (label: string) => within(screen.getByLabelText(label, { selector: 'div' }));
const click = (text: string | RegExp) => fireEvent.click(screen.getByText(text));
const tick = (label: string | RegExp) => fireEvent.click(screen.getByLabelText(label));
const enter = (label: string | RegExp, value: string, where = within(document.body)) =>
  fireEvent.change(where.getByLabelText(label), { target: { value } });
const choose = (part: string, label: string) =>
  fireEvent.click(
    within(
      screen.getByText(part, { selector: 'legend' }).parentElement as HTMLElement,
    ).getByLabelText(label),
  );
const rows = () => [
  ...screen.getByLabelText('Stores', { selector: 'table' }).querySelectorAll('tbody tr'),
];
const names = () => rows().map((one) => one.querySelector('th a')?.textContent);
const dialogText = () => document.querySelector('dialog')?.textContent;

it('shows what each store has, and where that comes from', () => {
  open();
  const [gate, harbour, midtown] = rows().map(({ textContent }) => textContent);
  expect(gate).toMatch(/Chicago .*From the default/);
  expect(gate).toContain('Every day 5:00 AM to 11:00 PMFrom Airports');
  expect(gate).toContain('Dec 25, every year: closedFrom Airports');
  expect(harbour).toContain('Mar 1, 2099: 12:00 PM to 6:00 PMSet for this store');
  expect(midtown).toContain('No hours');
});

it('narrows the stores, and keeps that in the address', () => {
  const { address } = open();
  enter('Group', 'g');
  expect([names(), address()]).toEqual([['Gate 4'], '/schedules?tab=zones&group=g']);
  enter('Group', '');
  tick('Without hours (1)');
  expect(names()).toEqual(['Midtown']);
  enter('Store name or number', 'harb');
  click('Show all stores');
  expect([names().length, address()]).toEqual([3, '/schedules?tab=zones']);
});

it('sets a default week and a yearly closed day, and shows the warnings until dismissed', () => {
  const { server, save, sent } = open();
  server.warnings = ['“Brunch” would end before it starts.'];
  tick('Edit the default');
  tick('Set a week');
  enter('Closes', '21:00');
  click('Add a special day');
  enter('Date', '2027-12-25');
  tick('Every year');
  save();
  expect([sent('set'), sent('setEach'), dialogText()]).toEqual([
    [{ everyone: true, week: daily('09:00', '21:00'), addDates: [CHRISTMAS] }],
    [],
    undefined,
  ]);
  screen.getByText(/Brunch/);
  click('Dismiss');
  expect(screen.queryByText(/Brunch/)).toBeNull();
});

it('names the stores that will not follow the default, and makes them inherit when asked', () => {
  const { save, sent } = open();
  tick('Edit the default');
  tick('Set a week');
  expect(dialogText()).toContain('1 store has its own week, and will not follow this one: Harbour');
  expect(dialogText()).toContain('1 store has a group whose week comes first: Gate 4');
  tick('Make it follow this time zone');
  expect(dialogText()).toContain('That changes the time zone of 1 store: Harbour');
  save();
  expect(sent('setEach')).toEqual([[{ players: ['1-2'], timeZone: null }]]);
});

it('says so when the default was saved and the stores did not follow', () => {
  const { network, save } = open();
  network.fail('setEach', 'network');
  tick('Edit the default');
  tick('Make it follow this time zone');
  save();
  screen.getByText(/may still have their own hours. The server could not be reached/);
});

it('changes only the touched parts of many stores, and then forgets the selection', () => {
  const { save, sent } = open();
  tick('Select all 3');
  click('Edit 3 stores');
  expect(dialogText()).toContain('In 1 of 3 stores');
  choose('Time zone', 'Follow the group or default');
  tick('Remove Mar 1, 2099');
  save();
  expect(sent('setEach')).toEqual([
    [{ players: ['1-1', '1-2', '1-3'], timeZone: null, removeDates: [{ date: '2099-03-01' }] }],
  ]);
  expect(screen.queryByText('Edit 3 stores')).toBeNull();
});

it('draws the first of 5,000 stores, and selects all that match', () => {
  const { save, sent } = open(Array.from({ length: 5000 }, (_, index) => aStore(index + 1)));
  expect(rows()).toHaveLength(50);
  enter('Store name or number', '49');
  tick('Select all 199');
  enter('Store name or number', '4999');
  screen.getByText('Includes 198 not shown');
  click('Edit 199 stores');
  tick('Set a time zone');
  enter(/Find a city/, 'Seattle');
  save();
  expect(sent('setEach')).toMatchObject([
    [{ players: { length: 199 }, timeZone: 'America/Los_Angeles' }],
  ]);
});

it('gives a group a week with two openings, a night, a copied day, 24 hours and a closed day', () => {
  const { save, sent } = open();
  tick('Edit the group Airports');
  tick('Same hours every day');
  const monday = inside('Monday');
  enter('Closes', '14:00', monday);
  fireEvent.click(monday.getByLabelText('Add an opening'));
  enter(/Opens again/, '18:00', monday);
  enter(/Closes again/, '02:00', monday);
  monday.getByText('On the next day');
  tick('Copy Monday');
  fireEvent.click(monday.getByLabelText('Friday'));
  click('Copy');
  enter('Hours', 'always', inside('Saturday'));
  enter('Hours', 'closed', inside('Sunday'));
  save();
  const week = [
    { days: [1, 2, 3, 4], start: '05:00', end: '14:00' },
    { days: [1, 2, 3, 4], start: '18:00', end: '02:00' },
    { days: [5], start: '05:00', end: '23:00' },
    { days: [6], start: '00:00', end: '00:00' },
    { days: [7] },
  ];
  expect(sent('set')).toEqual([{ group: 'g', week }]);
});

it('refuses unfinished and overlapping hours by the store’s name, and keeps what was typed', () => {
  const { save, sent } = open();
  tick('Edit Harbour');
  tick('Add an opening');
  save();
  expect(dialogText()).toContain('Monday needs an opening and a closing time');
  enter(/Opens again/, '17:00');
  enter(/Closes again/, '22:00');
  click('Add a special day');
  save();
  expect(dialogText()).toContain(
    'Monday 10:00 AM to 6:00 PM and Monday 5:00 PM to 10:00 PM overlap. Nothing was saved for Harbour.',
  );
  expect(dialogText()).toContain('A special day needs a date');
  expect(sent('setEach')).toEqual([]);

  choose('Week', 'Follow the group or default');
  tick('Set a week');
  tick('Close');
  tick('Edit Harbour');
  expect(screen.getByLabelText<HTMLInputElement>(/Closes again/).value).toBe('22:00');
  click('Cancel');
  tick('Edit Harbour');
  expect(screen.queryByLabelText(/Closes again/)).toBeNull();
});

it('moves a special day, and leaves alone the one that a colleague has added', () => {
  const { server, save, sent } = open();
  tick('Edit Harbour');
  tick('Change Mar 1, 2099');
  enter('Date', '2099-03-02');
  server.table.stores[1]?.own.dates?.push(CHRISTMAS);
  save();
  expect(sent('setEach')).toEqual([
    [
      {
        players: ['1-2'],
        addDates: [{ ...STOCKTAKE, date: '2099-03-02' }],
        removeDates: [{ date: '2099-03-01' }],
      },
    ],
  ]);
});

it('asks before it replaces a week that a colleague has changed meanwhile', () => {
  const { server, save, sent } = open();
  tick('Edit the group Airports');
  enter('Closes', '22:00');
  server.table.groups.g = { week: daily('06:00', '23:00') };
  save();
  expect(sent('set')).toEqual([]);
  expect(dialogText()).toContain(
    'theirsEvery day 6:00 AM to 11:00 PMYoursEvery day 5:00 AM to 10:00 PM',
  );
  click('Keep mine');
  save();
  expect(sent('set')).toEqual([{ group: 'g', week: daily('05:00', '22:00') }]);
});

it('does not take a group that was deleted meanwhile for the default', () => {
  const { server, save, sent } = open();
  tick('Edit the group Airports');
  tick('Set a time zone');
  server.groups = [];
  save();
  expect(dialogText()).toContain('This group has been deleted');
  expect(sent('set')).toEqual([]);
});

it('keeps the form when a save fails, and sends nothing where nothing was touched', () => {
  const { network, save, sent } = open();
  tick('Edit Harbour');
  save();
  expect([sent('setEach'), dialogText()]).toEqual([[], undefined]);

  network.fail('setEach', 'refused', 1, { serverMessage: 'Some players are not yours.' });
  tick('Edit Harbour');
  choose('Week', 'Follow the group or default');
  save();
  expect(dialogText()).toContain('The hours were not savedSome players are not yours.');
  save();
  expect(sent('setEach')[1]).toEqual([{ players: ['1-2'], week: [] }]);
});

it('opens a draft as it is stored', () => {
  const { store, save, sent } = open();
  store.write('draft.7.hours.default', stored.local['draft.7.hours.default']);
  tick('Edit the default');
  save();
  expect(sent('set')).toEqual([
    { everyone: true, timeZone: 'America/Denver', addDates: [CHRISTMAS] },
  ]);
});
