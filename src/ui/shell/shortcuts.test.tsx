import { screen } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { Link, Route, Routes } from 'react-router-dom';
import { expect, it } from 'vitest';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import WallPage from '../playback/wall-page';
import { Shortcuts } from './shortcuts';

/** Presses a key between the drawing of a page and its effects, which a slow device holds apart. */
function EarlyKey({ name }) {
  useLayoutEffect(() => void dispatchEvent(new KeyboardEvent('keydown', { key: name })), [name]);
  return null;
}

it('obeys a shortcut as soon as its control is drawn', () => {
  renderIn(
    workspaceWith(),
    <>
      <Shortcuts />
      <input aria-label="Search" data-shortcut="/" />
      <EarlyKey name="/" />
    </>,
  );
  expect(document.activeElement).toBe(screen.getByLabelText('Search'));
});

it('lists the shortcuts at a question mark', async () => {
  const { user } = renderIn(workspaceWith(), <Shortcuts />);
  await user.keyboard('?');
  expect((await screen.findByRole('dialog')).textContent).toContain('Mute or unmute');
});

it('leaves a wall display by Escape as soon as it is drawn', async () => {
  const wall = (
    <>
      <WallPage />
      <EarlyKey name="Escape" />
    </>
  );
  const { user, address } = renderIn(
    workspaceWith(),
    <Routes>
      <Route path="/wall" element={wall} />
      <Route path="*" element={<Link to="/wall?player=1-1">Wall</Link>} />
    </Routes>,
    '/rooms',
  );
  await user.click(screen.getByText('Wall'));
  expect(address()).toBe('/');
});
