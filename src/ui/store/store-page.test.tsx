import { screen, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { expect, it } from 'vitest';
import { NO_DETAILS } from '../../domain/locations/details';
import { Failure } from '../../domain/shared/failure';
import { ROUTES } from '../../domain/shared/paths';
import { LocationDetailsApi } from '../../ports/location-details-api';
import { CHAIN } from '../../testing/groups-app';
import { aPass, passesWith } from '../../testing/passes-app';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import store from '../../wiring/features/store';
import { PassesCard } from './passes-card';

const DETAILS = { ...NO_DETAILS, address1: '1 Quay', city: 'Albany', state: 'NY', postal: '12207' };

function show(id, details: unknown = DETAILS) {
  const app = workspaceWith({ players: CHAIN, isAway: true });
  installWithFakes(app.container, store, (container) =>
    container
      .rebind(LocationDetailsApi)
      .toConstantValue({ read: app.network.call('details', () => details) }),
  );
  const page = (
    <Routes>
      <Route path={ROUTES.store.path} element={store.pages.store} />
    </Routes>
  );
  renderIn(app, page, `/locations/${id}/overview`).advance();
}

const parts = () => screen.queryAllByRole('region').map((part) => part.getAttribute('aria-label'));
const part = (name) => screen.getByRole('region', { name });

it('has its rooms and its details without Autopilot', () => {
  show('Albany');
  expect(parts()).toEqual(['Bar', 'Patio', 'Details']);
  expect(within(part('Bar')).getByRole('slider', { name: 'Volume' })).toBeTruthy();
  expect(part('Patio').textContent).toMatch('never checked in');
  expect(part('Details').textContent).toMatch('1 Quay\nAlbany, NY 12207');
  expect(document.body.textContent).toMatch('2 rooms · 1 player offline');
});

it('keeps its rooms when its details cannot be loaded', () => {
  show('Albany', new Failure('timeout'));
  expect(parts()).toEqual(['Bar', 'Patio', 'Details']);
  expect(part('Details').textContent).toMatch('Its details could not be loaded');
});

it('says that a store is unknown', () => {
  show('Nowhere');
  expect(screen.getByRole('heading').textContent).toBe('This store is not on your account');
});

it('shows only the passes that have one of its rooms', () => {
  const app = passesWith({
    held: [aPass(), aPass({ id: 'b', name: 'Boston staff', players: ['1-3'] })],
  });
  renderIn(app, <PassesCard locationId="Albany" players={CHAIN.slice(0, 2)} />).advance();
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/passes/new?location=Albany',
    '/passes/evening',
  ]);
});
