import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { aPlayer, START_S } from '../../testing/builders';
import { aNamedPlan, aRange, plannedRooms } from '../../testing/planned-rooms';
import { renderIn } from '../../testing/render';
import { ScheduleLine } from './schedule-line';

const ALL = aNamedPlan('Default');
const AIRPORTS = aNamedPlan('Terminals', { rank: 'group', group: 'Airports' });
const OWN = aNamedPlan('Ours', { rank: 'players' });

const held = (kind, value, changes) => ({
  kind,
  value,
  name: 'Brunch',
  plan: AIRPORTS,
  beats: [],
  until: isoOf((START_S + 3600) * 1000),
  isOpenEnded: false,
  then: null,
  isByHand: false,
  isWaiting: false,
  confirmed: null,
  confirmedAtS: 0,
  ...changes,
});

async function show(status, player = aPlayer()) {
  const app = plannedRooms({ '1-1': status });
  const { container } = renderIn(app, <ScheduleLine player={player} />);
  await app.settle();
  return [...container.querySelectorAll('dt')].map(
    (term) => `${term.textContent}: ${term.nextSibling.textContent}`,
  );
}

it('names the block, the plan and the rank behind each setting, and what they beat', async () => {
  const sale = aNamedPlan('Sale', { kind: 'event' });
  const rows = await show({
    settings: [
      held('volume', 60, { name: 'Sale', plan: sale, beats: [AIRPORTS], isByHand: true }),
      held('mix', 'Jazz'),
    ],
    schedule: { plan: AIRPORTS, beats: [ALL] },
    store: 'open',
    range: aRange(0, 70, ALL),
  });
  expect(rows).toEqual([
    'Mix: Jazz, from “Brunch” in Terminals, the schedule of the group Airports.',
    'Volume: Changed by hand. Planned: 60%, from Sale, an event for every store. It overrides Terminals, the schedule of the group Airports.',
    'Schedule: Terminals, the schedule of the group Airports, runs here. It overrides Default, the default schedule.',
    'Range: Default, the default schedule, allows up to 70%. This also applies to changes by hand.',
  ]);
  expect(screen.getByText('Sale').getAttribute('href')).toBe('/schedules/sale');
});

it('names the schedule that runs here while no block is on, and a store without hours', async () => {
  expect(
    await show({ schedule: { plan: OWN, beats: [AIRPORTS, ALL] }, store: 'no-hours' }),
  ).toEqual([
    'Schedule: Ours, this room’s own schedule, runs here, but sets no mix or volume now. It overrides Terminals, the schedule of the group Airports, and Default, the default schedule.',
    expect.stringContaining('Hours: This store has no hours'),
  ]);
});

it('says that the store is closed, by a plan that the viewer may not see', async () => {
  const plan = { ...AIRPORTS, id: null, name: null, group: null };
  const settings = [held('mute', true, { name: 'A plan', plan })];
  expect(await show({ settings, store: 'closed' })).toEqual([
    'Sound: Muted, from a plan that you cannot see, the schedule of a group.',
    'Hours: The store is closed now.',
  ]);
});

it('asks no question about a room without plans', async () => {
  await show({});
  expect(screen.queryByText('Why is it playing this?')).toBeNull();
});

it.each([
  [{}, 'Default: Volume 40% until further notice'],
  [{ isWaiting: true }, 'Default is planned, but the player has not made the change yet'],
])('gives no end to what holds at all hours', async (changes, name) => {
  await show({
    settings: [held('volume', 40, { name: 'Default', isOpenEnded: true, ...changes })],
  });
  expect(screen.getAllByRole('link')[0].textContent).toBe(name);
});

it('leads with the setting that does end', async () => {
  const always = held('mix', 'Jazz', { name: 'Default', isOpenEnded: true });
  await show({ settings: [held('volume', 40), always] });
  expect(screen.getAllByRole('link')[0].textContent).toMatch(/^Brunch until \d+:\d\d [AP]M, then/);
});

it('does not give the end of the mute as the time that a closed store opens', async () => {
  await show({ settings: [held('mute', true, { name: 'Closed' })], store: 'closed' });
  expect(screen.getAllByRole('link')[0].textContent).toMatch(
    /^Closed: Muted until .*, then unmuted$/,
  );
});

it('tells of a pass’s mute before a schedule’s mix, and calls the pass no plan', async () => {
  const plan = { id: null, name: 'Evening shift', kind: 'pass', rank: 'players', group: null };
  const settings = [held('mute', true, { name: plan.name, plan }), held('mix', 'Jazz')];
  expect(await show({ settings })).toContain('Sound: Muted, from the pass “Evening shift”.');
  screen.getByText(/^Muted with the pass “Evening shift” until .*, then unmuted$/);
});

it('says what a pass’s mix beats, even where the pass has no name for this viewer', async () => {
  const plan = { id: null, name: null, kind: 'pass', rank: 'players', group: null };
  const settings = [held('mix', 'Jazz', { name: 'A plan', plan, beats: [ALL] })];
  expect(await show({ settings })).toEqual([
    'Mix: Jazz, from a pass. It overrides Default, the default schedule.',
  ]);
  screen.getByText(/^Jazz with a pass until .*, then Daily$/);
});

it('does not repeat the name of a schedule that is called the default', async () => {
  expect(await show({ schedule: { plan: aNamedPlan('Default schedule'), beats: [] } })).toEqual([
    'Schedule: Default schedule runs here, but sets no mix or volume now.',
  ]);
});

it('clears an idle schedule of a room’s having no music, and says what to do', async () => {
  expect(await show({ schedule: { plan: ALL, beats: [] } }, aPlayer({ track: null }))).toEqual([
    'Music: No plan has stopped the music. Choose a mix, or contact support if that does not start it.',
  ]);
  screen.getByText('Why is there no music?');
});

it('names the planned mix that a room with no music should be playing', async () => {
  const [first] = await show({ settings: [held('mix', 'Jazz')] }, aPlayer({ track: null }));
  expect(first).toMatch('“Jazz” is planned, but the player is playing nothing');
});
