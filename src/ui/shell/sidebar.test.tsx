import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { anOption, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { Sidebar } from './sidebar';

const show = (user, path?) =>
  renderIn(workspaceWith({ user }), <Sidebar user={user} hidden={[]} />, path);
const pathsIn = (part) => part.getAllByRole('link').map((link) => link.getAttribute('href'));

it('holds every entry in a named group, and Settings apart', () => {
  show(aUser());
  const menu = within(screen.getByRole('navigation', { name: 'Main' }));
  expect(pathsIn(within(menu.getByRole('list', { name: 'Music' })))).toEqual([
    '/',
    '/rooms',
    '/schedules',
    '/passes',
    '/whats-on',
  ]);
  expect(pathsIn(screen)).toEqual(['/', ...pathsIn(menu), '/settings']);
});

it.each([
  ['/', 'Now playing'],
  ['/support/faq', 'Support'],
  ['/alerts', 'Settings'],
  ['/nowhere', undefined],
])('at %s, marks %s', (path, name) => {
  show(aUser(), path);
  expect(screen.queryByRole('link', { current: 'page' })?.textContent).toBe(name);
});

it('keeps an IT-only user’s menu to Connectivity and Support, under the logo', () => {
  show(aUser({ options: [anOption(16)] }));
  expect(pathsIn(screen)).toEqual(['/', '/players', '/support']);
});
