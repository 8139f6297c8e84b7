import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { anOption, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { Sidebar } from './sidebar';

function entriesOf(user) {
  renderIn(workspaceWith({ user }), <Sidebar user={user} hidden={[]} />);
  return screen.getAllByRole('link').map((link) => link.getAttribute('href'));
}

it('lists History and Alerts', () => {
  expect(entriesOf(aUser())).toEqual(expect.arrayContaining(['/history', '/alerts']));
});

it('keeps an IT-only user’s menu to Connectivity and Support, under the logo', () => {
  expect(entriesOf(aUser({ options: [anOption(16)] }))).toEqual(['/', '/players', '/support']);
});
