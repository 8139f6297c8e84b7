import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { Workspace } from '../shell/workspace';
import { HomePage } from './home-page';
import WallPage from './wall-page';

function showWall(named) {
  const players = [
    aPlayer(),
    aPlayer({ foreignId: '2' }),
    aPlayer({ foreignId: '3', lastCheckin: START_S - 901 }),
  ];
  const pageAt = (route) => (route === 'wall' ? <WallPage /> : <HomePage />);
  const view = renderIn(
    workspaceWith({ players }),
    <Workspace pageAt={pageAt} />,
    `/wall?player=${named}`,
  );
  view.advance();
  return view;
}

it.each([
  ['1-3', 'The player is offline'],
  ['1-999', 'This player is not in your account'],
  ['patio', 'This player is not in your account'],
])('says of the player %s: %s', (named, text) => {
  const { address } = showWall(named);
  expect([document.querySelector('h1 + p').textContent, address()]).toEqual([
    text,
    `/wall?player=${named}`,
  ]);
});

it("leads back to the selected player, with a notice that it is not the wall's", () => {
  const { advance } = showWall('1-2');
  fireEvent.click(screen.getByText('Exit wall display'));
  advance();
  expect(screen.getByLabelText('Player').value).toBe('Store 1');
  expect(screen.getByText('The wall display showed Store 2').parentElement.textContent).toContain(
    'These controls are now for Store 1.',
  );
});
