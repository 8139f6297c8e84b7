import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Scope } from '../../services/shared/scope';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import overview from '../../wiring/features/overview';

const PLAYERS = [aPlayer({ volume: 96 }), aPlayer({ foreignId: '2', volume: 0 })];
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const cardText = () => screen.getByRole('region', { name: 'Volume' }).textContent;

function show(setup) {
  const app = workspaceWith({ isAway: true, ...setup });
  install(app.container, overview);
  const view = renderIn(app, overview.pages.overview, '/overview');
  view.advance();
  return { ...app, ...view };
}

it('does not count a player at volume 0 as outside the range', () => {
  show({ players: PLAYERS });
  expect(cardText()).toMatch('1 outside 40–80%');
});

it('accounts for the players that are neither online nor offline', () => {
  show({ players: [PLAYERS[0], aPlayer({ foreignId: '2', shutDown: true })] });
  expect(document.body.textContent).toMatch('1 of 2 players online1 shut down');
});

it('offers to undo "Bring into range" after a reload', () => {
  const first = show({ players: [PLAYERS[0]] });
  press('Bring into range');
  first.advance();
  press('Apply to 1 player');
  first.advance(100);
  first.server.update(PLAYERS[0], { volume: 80 });
  first.advance(30_000);
  first.unmount();
  first.get(Scope).end();

  const { store, clock } = first;
  const { advance, network, server } = show({ store, clock, players: first.server.players });
  expect(cardText()).toMatch('Bring into 40–80%: Store 1 changed');
  press('Undo');
  advance(100);
  expect(network.sent('send').map(([, { percent }]) => percent)).toEqual([96]);
  server.update(PLAYERS[0], { volume: 96 });
  advance(30_000);
  expect(cardText()).toMatch('Undone');
});

it('leads to the stores whose players are offline', () => {
  const offlineAt = (id) =>
    aPlayer({ foreignId: id, locationId: id, locationName: `Shop ${id}`, lastCheckin: null });
  show({ players: ['1', '2', '3', '4'].map(offlineAt) });
  expect(screen.getByRole('link', { name: 'Shop 2' }).getAttribute('href')).toBe(
    '/locations/2/overview',
  );
  expect(screen.getByRole('region', { name: 'Outages' }).textContent).toMatch(
    'At Shop 1, Shop 2, Shop 3 and 1 other store',
  );
});
