import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { GroupsApi } from '../../ports/groups-api';
import { autopilotWith } from '../../testing/autopilot-app';
import { renderIn } from '../../testing/render';
import { installWithFakes } from '../../testing/test-app';
import { sharedGroups } from '../../wiring/features/shared-groups';
import { SchedulesPage } from './schedules-page';
import { TimelineSlot } from './slots';

const WEEK = {
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  players: ['1-1'],
  missing: [],
  isRunning: true,
  runBy: { name: null, isCaller: true },
  blocks: [
    { name: 'Night', days: [5, 6], start: '22:00', end: '02:00', volume: 30 },
    { days: [1, 2, 3, 4, 5], start: 'open', end: '11:00', mix: 'Jazz' },
  ],
  whenClosed: { muted: true },
};

function open(plans, path?) {
  const app = autopilotWith(
    { plans: () => plans, offPlan: () => [] },
    { config: { autopilotUrl: '/autopilot' } },
  );
  installWithFakes(app.container, sharedGroups, (container) => {
    container.rebind(GroupsApi).toConstantValue({ groups: app.network.call('groups', () => []) });
    container.bind(TimelineSlot).toConstantValue({ View: () => <p>The timeline</p> });
  });
  const { advance } = renderIn(app, <SchedulesPage />, path);
  advance();
  advance();
}

const addressOf = (name) => screen.queryByRole('link', { name })?.getAttribute('href');
const schedules = () => screen.getByRole('list', { name: 'Weekly schedules' });

it('offers a default schedule while there is none', () => {
  open([WEEK]);
  expect(addressOf('Set a default schedule')).toBe('/schedules/new?everyone');
});

it('puts the default first, and offers no second one', () => {
  open([WEEK, { ...WEEK, id: 'd', name: 'All', everyone: true }]);
  expect(schedules().textContent).toMatch(/^AllDefault for every store · /);
  expect(addressOf('Set a default schedule')).toBeUndefined();
});

it('tells a schedule’s week in words, in the order of the day', () => {
  open([WEEK]);
  const key = within(within(schedules()).getByRole('list')).getAllByRole('listitem');
  expect(key.map(({ textContent }) => textContent)).toEqual([
    'JazzMon to Fri · Opening to 11:00 AM',
    'Night · Volume 30%Fri, Sat · 10:00 PM to 2:00 AM',
    'When closed · Muted',
  ]);
});

it('leads to History’s timeline, and shows it at the address that mails have', () => {
  open([], '/?tab=log');
  screen.getByText('The timeline');
  expect([addressOf('See what changed'), addressOf('Log')]).toEqual([
    '/history?tab=changes',
    undefined,
  ]);
});

it('counts only the rooms that follow a schedule, and says what the others keep', () => {
  const all = { ...WEEK, id: 'd', name: 'All', everyone: true, players: ['1-1', '1-2', '1-3'] };
  open([WEEK, { ...WEEK, id: 'p', players: ['1-2'], isPaused: true }, all]);
  screen.getByText('Default for every store · 2 of 3 rooms · 1 keeps “Week”');
  screen.getByText('1 room · Paused');
});

it('gives a block’s name one colour on every card, and its neighbour another', () => {
  open([WEEK, { ...WEEK, id: 'o', players: ['1-2'], blocks: WEEK.blocks.slice(0, 1) }]);
  const inksOf = (name) => screen.getAllByText(name).map((one) => one.closest('li').dataset.ink);
  expect([inksOf('Jazz'), inksOf('Night')]).toEqual([['0'], ['1', '1']]);
});
