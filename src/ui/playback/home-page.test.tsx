import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { StoredCredentials } from '../../adapters/http/stored-credentials';
import { Releases } from '../../services/releases/releases';
import { aPlayer, aTrack, aUser } from '../../testing/builders';
import { publishRelease } from '../../testing/release';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { useForm } from '../kit/form/use-form';
import { useSubtitle } from '../kit/hooks/use-title';
import { Workspace } from '../shell/workspace';
import { HomePage } from './home-page';

function show(setup, Page = () => null, path = '/') {
  const app = workspaceWith(setup);
  const pageAt = (route) => (route === 'home' ? <HomePage /> : <Page />);
  return { ...app, ...renderIn(app, <Workspace pageAt={pageAt} />, path) };
}
const playing = (track) => ({ players: [aPlayer({ track: aTrack(track) })] });

it('counts the progress up between polls', () => {
  const { advance } = show();
  advance(3000);
  expect(screen.getByLabelText('Track progress').getAttribute('aria-valuetext')).toBe(
    '00:53 of 03:20',
  );
});

it('gives a tooltip past 30 characters, and leaves markup as text', () => {
  show(playing({ title: '<b>'.padEnd(31, 'x'), artist: '🎵'.repeat(30) }));
  expect(screen.getByText(/^<b>/).title).toHaveLength(31);
  expect(screen.getByText(/^🎵/).title).toBe('');
});

it('shows the placeholder for a missing or broken cover, never the previous one', () => {
  const { server, advance } = show();
  const next = (cover) => {
    server.update(aPlayer(), { track: aTrack({ id: String(cover), cover }) });
    advance(20_000);
  };
  const first = screen.getByAltText('Cover of Harbour Lights');
  next('/gone.svg');
  expect(first.isConnected).toBe(false);
  fireEvent.error(screen.getByAltText('Cover of Harbour Lights'));
  expect(screen.getByLabelText('No cover art')).toBeTruthy();
  next(null);
  expect(screen.queryByAltText(/Cover of/)).toBeNull();
});

it('leaves the volume alone when a touch on the slider turns into a scroll', () => {
  const { advance, network } = show();
  const slider = screen.getByLabelText('Volume');
  fireEvent.pointerDown(slider);
  fireEvent.change(slider, { target: { value: 24 } });
  fireEvent.pointerCancel(slider);
  fireEvent.wheel(slider, { deltaY: 300 });
  advance(5000);
  expect([slider.value, network.sent('send')]).toEqual(['10', []]);
});

it.each([
  [{ players: [aPlayer({ canSkip: false })] }, 'Skip'],
  [{ players: [aPlayer({ canVote: false })] }, 'Love'],
  [{ players: [aPlayer({ typeId: 3 })] }, 'Volume'],
  [{ user: aUser({ options: [] }) }, 'Volume'],
])('offers only what is allowed: %#', (setup, missing) => {
  show(setup);
  const offered = ['Skip', 'Love', 'Volume'].filter((name) => screen.queryByLabelText(name));
  expect(offered).toEqual(['Skip', 'Love', 'Volume'].filter((name) => name !== missing));
});

it('gives back a comment that was being typed when the session expired', async () => {
  const type = () => fireEvent.click(screen.getByLabelText('Comment', { selector: 'button' }));
  const before = show();
  type();
  fireEvent.change(await screen.findByLabelText('Comment', { selector: 'textarea' }), {
    target: { value: 'Half a th' },
  });
  act(() => before.get(StoredCredentials).refused$.next());
  before.unmount();
  show({ store: before.store });
  type();
  expect(screen.getByLabelText('Comment', { selector: 'textarea' }).value).toBe('Half a th');
});

it('keeps a dialog open when a drag from inside ends on the backdrop', async () => {
  show();
  fireEvent.click(screen.getByText('Change mix'));
  fireEvent.mouseDown(await screen.findByText(/Would you like/));
  const dialog = document.querySelector('dialog');
  fireEvent.click(dialog);
  expect(dialog.isConnected).toBe(true);
  fireEvent.mouseDown(dialog);
  fireEvent.click(dialog);
  expect(dialog.isConnected).toBe(false);
});

it('sends a user without the option from a guarded section to the root', () => {
  expect(show({}, () => 'Secret', '/update_payments').address()).toBe('/');
});

it.each([
  [20, 'false'],
  [21, 'true'],
])('shrinks a title of %s letters: %s', (length, shrinks) => {
  const Page = () => useSubtitle('x'.repeat(length));
  show({}, Page, '/support/faq');
  expect(screen.getByLabelText('Breadcrumb').textContent).toBe(`MainSupport${'x'.repeat(length)}`);
  expect(document.querySelector('h1').dataset.long).toBe(shrinks);
});

it('shows the banner in place of a page that throws, and keeps the menu working', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('Broken');
  };
  show({}, Broken, '/support');
  expect(screen.getByText('There was a problem loading your information')).toBeTruthy();
  fireEvent.click(screen.getByText('Now playing'));
  expect(screen.getByText('Paper Lanterns')).toBeTruthy();
});

it('leaves the picker after a choice by keyboard, so that keys are shortcuts again', async () => {
  const { user } = show({ players: [aPlayer(), aPlayer({ foreignId: '2', title: 'Patio' })] });
  await user.type(screen.getByLabelText('Player'), 'patio{Enter}');
  await user.keyboard('x');
  expect(screen.getByLabelText('Player').value).toBe('Patio');
  expect(document.activeElement).toBe(screen.getByLabelText('Player').parentElement);
});

it('holds the self-update for a write whose page has gone', () => {
  const app = workspaceWith();
  function Writer() {
    const form = useForm({
      name: 'pay',
      initial: {},
      rules: {},
      send: () => app.clock.after(5000),
    });
    return <button onClick={() => form.submit()}>Pay</button>;
  }
  const { unmount } = renderIn(app, <Writer />);
  fireEvent.click(screen.getByText('Pay'));
  unmount();
  expect([app.get(Releases).recoverFromMissingChunk(), app.page.leavingPrompts]).toEqual([
    false,
    1,
  ]);
  app.clock.advance(5000);
  expect([app.get(Releases).recoverFromMissingChunk(), app.page.leavingPrompts]).toEqual([true, 0]);
});

it('closes the comment dialog on leaving its page', () => {
  show();
  fireEvent.click(screen.getByLabelText('Comment'));
  fireEvent.click(screen.getByText('Support'));
  expect(document.querySelector('dialog')).toBeNull();
});

it.each([
  [false, true],
  [true, false],
])(
  'after a pending change and a click elsewhere (%s), the slider has the focus: %s',
  (clicks, has) => {
    const { advance, server } = show();
    const slider = screen.getByLabelText('Volume');
    act(() => slider.focus());
    fireEvent.change(slider, { target: { value: 15 } });
    act(() => slider.blur());
    advance(600);
    if (clicks) fireEvent.pointerDown(document.body);
    server.update(aPlayer(), { volume: 60 });
    advance(2000);
    expect(document.activeElement === slider).toBe(has);
  },
);

it('goes on with the chosen length after a new track has closed the mix dialog', async () => {
  const { advance, server, user } = show();
  await user.click(screen.getByText('Change mix'));
  advance();
  await user.click(await screen.findByText('Yes'));
  await user.click(screen.getByText(server.mixes[0].name));
  await user.click(screen.getByLabelText('1 hour'));
  server.update(aPlayer(), { track: aTrack({ id: '901' }) });
  advance(20_000);
  expect(document.querySelector('dialog')).toBeNull();
  await user.click(screen.getByText('Go on choosing'));
  expect(screen.getByLabelText('1 hour').checked).toBe(true);
});

it('puts off the self-update while a search is typed in the picker', async () => {
  const app = show();
  await app.user.type(screen.getByLabelText('Player'), 'pat');
  act(() => publishRelease(app));
  expect(app.page.reloads).toBe(0);
  await app.user.keyboard('{Escape}');
  app.advance(10_000);
  expect(app.page.reloads).toBe(1);
});

it('says that the controls have moved, though both players have one title', () => {
  const players = ['1', '2'].map((foreignId) => aPlayer({ foreignId, title: 'Bar' }));
  const { server, advance } = show({ players });
  server.update(players[0], { lastCheckin: 0 });
  advance(20_000);
  expect(screen.queryByText('Bar is offline')).not.toBeNull();
});
