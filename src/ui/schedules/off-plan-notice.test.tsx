import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { anOffPlanRoom, autopilotWith } from '../../testing/autopilot-app';
import { aMix, anOption, aPlayer, aUser, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { OffPlanNotice } from './off-plan-notice';

const MUTED = aPlayer({ muted: true });

function open(rooms, setup = {}, near?) {
  const app = autopilotWith({ offPlan: () => rooms }, { players: [MUTED], isAway: true, ...setup });
  const view = renderIn(app, <OffPlanNotice near={near} />);
  view.advance();
  function press(name) {
    fireEvent.click(screen.getByRole('button', { name }));
    view.advance();
    view.advance();
  }
  const commands = () => app.network.sent('send').map(([, command]) => command);
  return { ...app, ...view, press, commands };
}
const text = () => screen.queryByRole('status', { name: 'Off plan' })?.textContent;

it('names the room, and claims no success until the player has shown it', () => {
  const { press, commands, server, advance, messages, network } = open([anOffPlanRoom()]);
  expect(text()).toMatch(
    /1 room is off planStore 1 is still muted; Night ended at \d+:\d\d [AP]M\./,
  );
  press('Unmute now: Store 1');
  advance(20_000);
  expect([commands(), messages()]).toEqual([[{ kind: 'mute', muted: false }], []]);
  expect(text()).toMatch('Waiting for the player');

  server.update(MUTED, { muted: false });
  advance(10_000);
  expect([text(), messages()]).toEqual([undefined, ['Volume unmuted']]);
  const reads = network.sent('one').length;
  advance(120_000);
  expect(network.sent('one')).toHaveLength(reads);
});

it.each([
  ['forbidden', 'It was not sent'],
  ['timeout', 'We cannot tell whether this arrived'],
])('says what became of a command that ends as %s', (kind, title) => {
  const { press, network } = open([anOffPlanRoom()]);
  network.fail('send', kind);
  press(/Unmute now/);
  expect(screen.getByRole('alert').textContent).toMatch(title);
  expect(text()).not.toMatch('Waiting');
});

const JAZZ = anOffPlanRoom({
  kind: 'mix',
  wanted: 'Jazz',
  mixId: '31',
  now: 'Daily Playlists',
  isPutBack: false,
  until: isoOf((START_S + 600) * 1000),
});

it('plays a mix by its id for the rest of its block, and says when it is set', () => {
  const { press, commands, server, advance, messages } = open([JAZZ]);
  server.mixes = [aMix({ id: '30', name: 'Jazz' }), aMix({ name: 'Jazz II', durationS: 7200 })];
  press(/Play Jazz now/);
  expect(commands()).toMatchObject([{ playback: { mixId: '31', durationS: 600, loop: false } }]);
  server.update(MUTED, { mixId: '31', mixName: 'Jazz II' });
  advance(5000);
  expect([text(), messages()]).toEqual([undefined, ['Jazz II is set']]);
});

it('says so when a player never takes its mix', () => {
  const { press, advance, messages } = open([JAZZ]);
  press(/Play Jazz now/);
  advance(601_000);
  expect(messages()).toEqual(['Friday Lift may not have started']);
  expect(text()).toMatch('is playing Daily Playlists, not Jazz');
});

it('sends nothing where the mixes cannot be read, or lack the one wanted', () => {
  const { press, commands, server, network } = open([JAZZ]);
  network.fail('mixes', 'timeout', 1);
  press(/Play Jazz now/);
  screen.getByText('It was not sent');
  server.mixes = [];
  press(/Play Jazz now/);
  screen.getByText('This room has no mix called “Jazz”.');
  expect(commands()).toEqual([]);
});

it.each([
  ['an IT-only user', { user: aUser({ options: [anOption(16), anOption(35)] }) }],
  ['a user who may not unmute', { user: aUser({ options: [] }) }],
  ['a player that is offline', { players: [aPlayer({ lastCheckin: START_S - 3600 })] }],
  ['a player that the list lacks', { players: [aPlayer({ foreignId: '2' })] }],
])('names the room, and has no button, for %s', (_, setup) => {
  open([anOffPlanRoom()], setup);
  expect([text().includes('Store 1 is still muted'), screen.queryByRole('button')]).toEqual([
    true,
    null,
  ]);
});

it('believes Autopilot over a report that is old', () => {
  const { network, advance } = open([anOffPlanRoom()], { players: [aPlayer()] });
  expect(text()).toBeUndefined();
  network.fail('all', 'network');
  advance(660_000);
  expect(text()).toMatch('still muted');
});

it('believes no report from before the room’s change was due', () => {
  open([anOffPlanRoom({ dueAt: isoOf((START_S + 1) * 1000) })], { players: [aPlayer()] });
  expect(text()).toMatch('still muted');
});

it('puts the page’s own rooms first, then the muted, each once before any twice, and keeps a long list short', () => {
  const rooms = [1, 2, 3, 4, 5].map((id) =>
    anOffPlanRoom({ player: `1-${id}`, title: `Store ${id}`, isMutedOrLoud: id === 4 }),
  );
  const volume = { ...rooms[4], kind: 'volume', wanted: 30, now: 40 };
  const { press } = open([...rooms, volume], {}, [aPlayer({ foreignId: '5' })]);
  const named = () =>
    text()
      .match(/(?<=Store )\d(?= is)/g)
      .join('');
  expect(named()).toBe('541');
  press('Show more (3 left)');
  expect(named()).toBe('541235');
});

it('asks only while it is shown', () => {
  const { unmount, advance, network } = open([]);
  advance(30_000);
  unmount();
  advance(120_000);
  expect(network.sent('offPlan')).toHaveLength(2);
});
