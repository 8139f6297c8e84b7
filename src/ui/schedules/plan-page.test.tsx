import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { aPlayer, aUser } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { openPlanPage, previewText, type } from '../../testing/plan-page';

const PARTY = {
  kind: 'event',
  id: 'p',
  name: 'Party',
  players: ['1-1'],
  start: '2027-03-05T19:00',
  end: '2027-03-05T22:00',
  volume: 70,
  revision: 1,
  isRunning: true,
  hasOthers: false,
  missing: [],
};

const open = (plan, store?, { others = [], id = plan.id, ...setup } = {}) =>
  openPlanPage(id, { plans: [plan, ...others], store, ...setup });

const setVolume = (value) =>
  fireEvent.change(screen.getByLabelText('Volume, %'), { target: { value } });

it("saves a draft over a colleague's later change only when told to", () => {
  const first = open(PARTY);
  setVolume('80');
  first.unmount();
  const { save, press, network, address } = open(
    { ...PARTY, name: 'Big party', revision: 2 },
    first.store,
  );
  network.fail('save', 'refused', 1, {
    status: 409,
    serverMessage: 'Somebody has changed this event.',
  });
  expect(save()).toMatchObject({ revision: 1 });
  expect(address()).toBe('/schedules/p');
  press('Keep my changes');
  expect(save()).toMatchObject({ name: 'Big party', volume: 80, revision: 2 });
  expect(address()).toBe('/schedules');
});

const CONFLICT = 'Somebody has changed this event since you began';

function openReleasedDraft(plan) {
  const store = new MemoryStore();
  store.write('draft.7.plan.p', { volume: '80', revision: '1' });
  return open(plan, store);
}

it('opens a draft as the released version stored it', () => {
  const { save } = openReleasedDraft(PARTY);
  expect(screen.queryByText(CONFLICT)).toBeNull();
  expect(save()).toMatchObject({ volume: 80, revision: 1 });
});

it('stays behind through further edits, and starts afresh on "Use their version"', () => {
  const { press, save } = openReleasedDraft({ ...PARTY, volume: 50, revision: 2 });
  setVolume('85');
  expect(screen.queryByText(CONFLICT)).not.toBeNull();
  press('Use their version');
  expect(screen.queryByText(CONFLICT)).toBeNull();
  expect(save()).toMatchObject({ volume: 50, revision: 2 });
});

it('names what is wrong, and previews nothing until it is right', () => {
  const { press } = open(PARTY);
  setVolume('0');
  press('Preview and save');
  expect([
    screen.getByText('Enter a volume from 1 to 100').tagName,
    screen.queryByRole('dialog'),
  ]).toEqual(['P', null]);
});

it('offers no saving of a plan that has players of others', () => {
  open({ ...PARTY, hasOthers: true });
  expect(screen.queryByRole('button', { name: /save|Delete/ })).toBeNull();
});

const NIGHTS = {
  ...PARTY,
  kind: 'schedule',
  id: 'n',
  name: 'Week',
  blocks: [
    { name: 'Night', days: [1, 2, 3, 4, 5, 6, 7], start: '21:00', end: '06:00', muted: true },
  ],
};

it('warns that a party will be muted during a block that mutes, until it unmutes', () => {
  const { press } = open(PARTY, undefined, { others: [NIGHTS] });
  press('Preview and save');
  expect(previewText()).toMatch('“Party” will be muted in 1 room');
  expect(previewText()).toMatch('Volume 70%, for Party · Muted, for Night');
  press('Keep editing');
  type('Mute', 'false');
  press('Preview and save');
  expect(previewText()).not.toMatch('will be muted');
});

it('previews no setting that the player cannot take, and says which', () => {
  const party = { ...PARTY, players: ['3-1'], mix: 'Daily Playlists' };
  const others = [{ ...NIGHTS, players: ['3-1'] }];
  open(party, undefined, { others, players: [aPlayer({ typeId: 3 })] }).press('Preview and save');
  expect(previewText()).toMatch(
    'Harbour Street (Dining room)The player’s volume cannot be set from here.',
  );
  expect(previewText()).not.toMatch(/muted|Muted|Volume 70/);
});

it('starts a new event as Unmuted for a user who may unmute', () => {
  const { unmount } = open(NIGHTS, undefined, { id: 'new-event' });
  expect(screen.getByLabelText('Mute').value).toBe('false');
  screen.getByText('Heard even when a schedule mutes the room');
  unmount();
  open(NIGHTS, undefined, { id: 'new-event', user: aUser({ options: [] }) });
  expect(screen.getByLabelText('Mute').value).toBe('');
});

// It is 08:00 in UTC, and midnight in Los Angeles.
const EARLY = { ...PARTY, start: '2027-01-15T05:00', end: '2027-01-15T07:00' };

it('previews no event that has ended in every store', () => {
  open(EARLY).press('Preview and save');
  expect(screen.queryByRole('dialog')).toBeNull();
  screen.getByText('That time has passed');
});

it('names the stores in which an event has ended', () => {
  open({ ...EARLY, players: ['1-1', '1-2'] }, undefined, {
    players: [aPlayer(), aPlayer({ foreignId: '2' })],
    stores: [{ players: ['1-2'], timeZone: 'America/Los_Angeles', week: [], dates: [] }],
  }).press('Preview and save');
  expect(previewText()).toMatch('Harbour Street (Dining room)The event’s time has already passed.');
});

function openNight() {
  const app = open(NIGHTS);
  fireEvent.click(within(screen.getByRole('group', { name: 'Tuesday' })).getByText('Night'));
  return app;
}

it('edits all the days of a block as one', () => {
  const { press, save } = openNight();
  type('From', '22:00');
  fireEvent.click(screen.getByRole('checkbox', { name: 'Sunday' }));
  press('Done');
  expect(document.activeElement.closest('[role=group]').ariaLabel).toBe('Tuesday');
  expect(save().blocks).toMatchObject([{ days: [1, 2, 3, 4, 5, 6], start: '22:00' }]);
});

it('deletes one day of a block, or all of them', () => {
  const { press } = openNight();
  fireEvent.click(screen.getByLabelText('Change only Tuesday'));
  press('Delete block');
  expect(screen.getAllByText('Night')).toHaveLength(6);
  fireEvent.click(screen.getAllByText('Night')[0]);
  press('Delete block');
  expect(screen.queryByText('Night')).toBeNull();
});

it('sends the missing rooms back, so that one which returns meanwhile stays', () => {
  expect(open({ ...PARTY, missing: ['1-8'] }).save()).toMatchObject({ missing: ['1-8'] });
});

it('says that a plan keeps the rooms that are missing, even if it has no other', () => {
  open({ ...PARTY, players: [], missing: ['1-8', '1-9'] });
  screen.getByText('This event has 2 rooms that your account no longer shows');
  screen.getByText(/kept for 30 days/);
});

it('shows a refusal’s words, and not the key of its field', () => {
  const { save, network } = open(PARTY);
  const message = 'That time has passed.';
  network.fail('save', 'refused', 1, {
    status: 422,
    serverMessage: message,
    fieldErrors: { end: [message] },
    body: { message, field: 'end' },
  });
  save();
  expect(screen.getByRole('alert').textContent).toBe(`The event was not saved${message}`);
});

it('offers an end for an event that has none, and leaves one that it has', () => {
  openPlanPage('new-event');
  type('Starts', '0002-03-05T22:30');
  expect(screen.getByLabelText('Ends').value).toBe('');
  type('Starts', '2027-03-05T22:30');
  type('Starts', '2027-03-05T20:00');
  expect(screen.getByLabelText('Ends').value).toBe('2027-03-06T01:30');
});

it('saves a default schedule from a template, whatever other draft there is', () => {
  const begun = openPlanPage('new');
  type('Name', 'Patio only');
  begun.unmount();
  const { press, save } = openPlanPage('new?everyone', { store: begun.store });
  press('Muted overnight');
  expect(save()).toMatchObject({
    name: 'Default schedule',
    everyone: true,
    blocks: [{ start: '23:00', end: '06:00', muted: true }],
  });
});

it('says what a template does, and takes it out again at a second press', () => {
  const { press } = openPlanPage('new');
  const description = /Muted · Every day\s11:00 PM to 6:00 AM/;
  press('Muted overnight');
  screen.getByRole('button', { name: 'Muted overnight', description, pressed: true });
  press('Muted overnight');
  expect(screen.queryByText('Overnight')).toBeNull();
});

it('forgets the changes on Cancel', () => {
  const first = open(PARTY);
  setVolume('80');
  fireEvent.click(screen.getByRole('link', { name: 'Cancel' }));
  expect(first.address()).toBe('/schedules');
  first.unmount();
  open(PARTY, first.store);
  expect(screen.getByLabelText('Volume, %').value).toBe('70');
});
