import { act, fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../domain/board/scene';
import { Bulk } from '../../services/board/bulk';
import { NowPlaying } from '../../services/players/now-playing';
import { Scope } from '../../services/shared/scope';
import { Comments } from '../../services/votes/comments';
import { aPlayer, aTrack, aUser, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import rooms from '../../wiring/features/rooms';

const room = (foreignId, zoneName, fields = {}) =>
  aPlayer({ foreignId, zoneName, title: `Quay - ${zoneName}`, ...fields });
const VENUE = [
  room('1', 'Patio'),
  room('2', 'Bar', { volume: 60, track: aTrack({ id: '901', code: 'T901', title: 'Amber' }) }),
  room('3', 'Cellar', { lastCheckin: START_S - 3 * 3600 }),
  room('4', 'Lobby', { locationId: '11', locationName: 'Uptown' }),
];

function show(path = '/rooms', setup = {}) {
  const app = workspaceWith({ players: VENUE, isAway: true, ...setup });
  install(app.container, rooms);
  const view = renderIn(app, rooms.pages.rooms, path);
  view.advance();
  const press = (name, label) =>
    fireEvent.click(
      within(screen.getByRole('region', { name })).getByRole('button', { name: label }),
    );
  const sent = () =>
    app.network
      .sent('send')
      .map(([{ zoneName }, command]) => [zoneName, command.percent ?? command.muted]);
  return { ...app, ...view, press, sent };
}

const names = () => screen.queryAllByRole('heading').map(({ textContent }) => textContent);
const textOf = (name) => screen.getByRole('region', { name }).textContent;

it('shows the rooms of the selected location, an offline one with advice and no track', () => {
  show();
  expect(names()).toEqual(['Bar', 'Cellar', 'Patio']);
  expect(textOf('Cellar')).toMatch(/Offline.*Last heard from 3 h ago.*network cable/);
  expect(textOf('Cellar')).not.toMatch(/Paper Lanterns/);
});

it('says why a mobile player’s room has no volume', () => {
  show('/rooms', { players: [room('1', 'Truck', { typeId: 3 })] });
  expect(textOf('Truck')).toMatch('its volume is set there');
});

it('opens a linked room, and no other in the place of one that is not there', () => {
  const { unmount } = show('/rooms?room=1-4');
  expect([names(), document.activeElement.ariaLabel]).toEqual([['Lobby'], 'Lobby']);
  unmount();
  show('/rooms?room=1-99');
  expect(names()).toEqual(['That room is not in this account']);
});

it('steers each room by itself, and tells of each confirmation once', () => {
  const { press, advance, sent, server, toasts, get } = show();
  press('Bar', 'Volume up');
  press('Bar', 'Volume up');
  press('Patio', 'Mute');
  advance(600);
  expect(sent()).toEqual([
    ['Patio', true],
    ['Bar', 68],
  ]);
  expect(textOf('Bar')).toMatch('Player is processing volume command');
  server.update(VENUE[1], { volume: 68 });
  advance(2000);
  expect(toasts.map(({ about, message }) => [about, message])).toEqual([
    ['Quay - Bar', 'Volume has been adjusted'],
  ]);
  expect(get(NowPlaying).state$.value.player.zoneName).toBe('Patio');
  expect(document.querySelector('[data-shortcut]')).toBeNull();
});

it('sends a change although the user leaves at once', () => {
  const { press, unmount, clock, sent } = show();
  press('Bar', 'Volume down');
  unmount();
  clock.advance(600);
  expect(sent()).toEqual([['Bar', 56]]);
});

it('offers no volume to a user without that option', () => {
  show('/rooms', { user: aUser({ options: [] }) });
  expect([screen.queryAllByRole('slider').length, screen.getAllByLabelText('Skip').length]).toEqual(
    [0, 2],
  );
});

describe('Not this song', () => {
  it('leaves and skips once for two taps, and offers the reasons', () => {
    const { press, advance, network, get } = show();
    press('Bar', 'Not this song');
    press('Bar', 'Not this song');
    advance();
    expect(network.sent('vote').map(([{ track }, vote]) => [track.title, vote])).toEqual([
      ['Amber', 'leave'],
    ]);
    expect(network.sent('skip').map(([{ zoneName }, id]) => [zoneName, id])).toEqual([
      ['Bar', '901'],
    ]);
    expect(get(Comments).subject$.value.track.title).toBe('Amber');
    expect(network.sent('inZone').at(-1)).toEqual(['22', ['T901']]);
  });

  it('offers no reasons for a vote that was not saved', () => {
    const { press, advance, network, get, messages } = show();
    network.fail('vote', 'server');
    press('Bar', 'Not this song');
    advance();
    expect([get(Comments).subject$.value, messages()]).toEqual([null, ['Your vote was not saved']]);
  });

  it('does neither to a track that has ended', () => {
    const { press, advance, network, server, messages } = show();
    advance(5000);
    server.update(VENUE[1], { track: aTrack({ id: '902', code: 'T902' }) });
    press('Bar', 'Not this song');
    advance();
    expect([network.sent('vote'), network.sent('skip'), messages()]).toEqual([
      [],
      [],
      ['That track had already ended'],
    ]);
  });
});

it('saves a scene with what is still pending, and applies it in one tap', () => {
  const { press, advance, sent, server } = show();
  press('Bar', 'Volume up');
  advance(600);
  press('Scenes', 'Save scene');
  fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'Party' } });
  fireEvent.click(screen.getByRole('button', { name: 'Save' }));
  server.update(VENUE[1], { volume: 20 });
  advance(2000);
  press('Scenes', 'Party');
  advance(1000);
  expect(sent().slice(1)).toEqual([['Bar', 64]]);
  expect(textOf('Scenes')).toMatch('Party: Waiting for Bar');
  press('Scenes', 'Undo');
  advance(1000);
  expect(sent().slice(2)).toEqual([['Bar', 20]]);
});

it.each([
  ['fails', ({ network }) => network.fail('send', 'refused', 1)],
  ['finds its room offline', ({ server }) => server.update(VENUE[1], { lastCheckin: null })],
])('does not call a scene undone whose undo %s, and offers it again', (_, hinder) => {
  const first = show();
  const scene = sceneOf('Party', '10', false, [{ ...VENUE[1], volume: 80 }]);
  act(() => first.get(Bulk).applyScene(scene));
  first.advance(100);
  first.server.update(VENUE[1], { volume: 80 });
  first.advance(30_000);
  hinder(first);
  first.press('Scenes', 'Undo');
  first.advance(2000);
  const before = textOf('Scenes');
  first.unmount();
  first.get(Scope).end();

  const { store, clock } = first;
  const players = [VENUE[0], { ...VENUE[1], volume: 80 }];
  const { press, advance, sent, server } = show('/rooms', { store, clock, players });
  expect(textOf('Scenes')).toMatch(/Undo: Party\. Bar (did not change|was left out)/);
  expect(textOf('Scenes')).toBe(before);
  press('Scenes', 'Undo');
  advance(100);
  expect(sent()).toEqual([['Bar', 60]]);
  server.update(VENUE[1], { volume: 60 });
  advance(30_000);
  expect(textOf('Scenes')).toMatch('Undone');
});

describe.each(['rooms', 'roomCards'])('the page %s', (page) => {
  function wayToPasses(config) {
    const app = workspaceWith({ players: VENUE, isAway: true, config });
    install(app.container, rooms);
    renderIn(app, rooms.pages[page], '/?location=11').advance();
    return screen.queryByRole('link', { name: 'New pass' })?.getAttribute('href');
  }

  it('leads to a new pass for its store', () =>
    expect(wayToPasses({ autopilotUrl: '/autopilot' })).toBe('/passes/new?location=11'));

  it('says nothing of passes without Autopilot', () => expect(wayToPasses({})).toBeUndefined());
});
