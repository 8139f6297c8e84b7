import { expect, it } from 'vitest';
import { anOption, aPlayer, aUser } from '../../testing/builders';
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

it("leads there from a player's status too, even one that only a late list shows", () => {
  const players = [
    aPlayer(),
    aPlayer({ foreignId: '2', locationId: '11', demoSignupStatusId: 14 }),
  ];
  const workspace = workspaceWith({ players, prepare: ({ network }) => network.delay('all', 900) });
  const { address, advance, unmount } = renderIn(
    workspace,
    <HomeRoute user={workspace.server.user} hidden={[]} />,
  );
  advance(900);
  unmount();
  expect([address(), goHome(workspace)]).toEqual(['/locations/11', '/']);
});

it('puts IT mode first', () =>
  expect(goHome(workspaceWith({ user: aUser({ signupZones, options: [anOption(16)] }) }))).toBe(
    '/players',
  ));

it('does not lead to a hidden section', () =>
  expect(goHome(workspaceWith({ user: aUser({ signupZones }) }), ['locations'])).toBe('/'));
