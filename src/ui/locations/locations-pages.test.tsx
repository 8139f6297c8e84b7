import { fireEvent, screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { NEVER } from 'rxjs';
import { expect, it } from 'vitest';
import { ROUTES } from '../../domain/shared/paths';
import { LocationDetailsApi } from '../../ports/location-details-api';
import { aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import locations from '../../wiring/features/locations';
import { HomeRoute } from '../shell/home-route';

function comeBackWith(statusId) {
  const app = workspaceWith({ user: aUser({ signupZones: [{ locationId: '10', statusId }] }) });
  installWithFakes(app.container, locations, (container) =>
    container.rebind(LocationDetailsApi).toConstantValue({ read: () => NEVER }),
  );
  const routes = Object.entries(locations.pages).map(([name, page]) => (
    <Route key={name} path={ROUTES[name].path} element={page} />
  ));
  const home = <Route path="/" element={<HomeRoute user={app.server.user} hidden={[]} />} />;
  renderIn(
    app,
    <Routes>
      {home}
      {routes}
    </Routes>,
  ).advance();
}

const current = () => screen.getByRole('listitem', { current: 'step' }).textContent;

it.each([
  [12, '1. Details'],
  [13, '2. Speakers'],
  [14, '3. Demo'],
])('takes up a sign-up with status %i at %s', (status, title) => {
  comeBackWith(status);
  expect(current()).toBe(title);
});

it('still lets a sign-up that was taken up go back to its details', () => {
  comeBackWith(13);
  fireEvent.click(screen.getByRole('link', { name: 'Back' }));
  expect(current()).toBe('1. Details');
});
