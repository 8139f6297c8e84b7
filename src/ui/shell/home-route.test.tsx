import { expect, it } from 'vitest';
import { anOption, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { HomeRoute } from './home-route';

const signupZones = [{ locationId: '10', statusId: 13 }];

function goHome(workspace, hidden = []) {
  const { address, unmount } = renderIn(
    workspace,
    <HomeRoute user={workspace.server.user} hidden={hidden} />,
  );
  unmount();
  return address();
}

it('leads to an unfinished sign-up once, so that Home stays reachable', () => {
  const workspace = workspaceWith({ user: aUser({ signupZones }) });
  expect([goHome(workspace), goHome(workspace)]).toEqual(['/locations/10', '/']);
});

it('puts IT mode first', () =>
  expect(goHome(workspaceWith({ user: aUser({ signupZones, options: [anOption(16)] }) }))).toBe(
    '/players',
  ));

it('does not lead to a hidden section', () =>
  expect(goHome(workspaceWith({ user: aUser({ signupZones }) }), ['locations'])).toBe('/'));
