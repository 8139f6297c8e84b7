import { act, screen } from '@testing-library/react';
import { of, throwError } from 'rxjs';
import { expect, it } from 'vitest';
import { VersionFile } from '../../../adapters/releases/version-file';
import { Releases } from '../../../services/releases/releases';
import { renderIn } from '../../../testing/render';
import { testRoot } from '../../../testing/test-app';
import { lazyView } from './lazy-view';

const BANNER = 'There was a problem loading your information';
const settle = () => act(() => new Promise((resolve) => setTimeout(resolve)));
const never = () => new Promise(() => {});
const missing = () => Promise.reject(new TypeError('Failed to fetch'));

async function show(load, prepare = () => {}, version$ = of('1.0')) {
  const { root, clock, page } = testRoot();
  root.rebind(VersionFile).toConstantValue({ version: () => version$ });
  const View = lazyView(load);
  await prepare(root, View);
  const view = renderIn({ container: root, clock }, <View />);
  await settle();
  return { ...view, page, clock };
}

it('shows the view, and leaves no timer behind', async () => {
  const { clock } = await show(async () => ({ default: () => 'Here' }));
  expect([document.body.textContent, clock.timerCount]).toEqual(['Here', 0]);
});

it('reloads for a chunk that takes 120 s', async () => {
  const { advance, page } = await show(never);
  advance(119_999);
  await settle();
  expect(page.reloads).toBe(0);
  advance(1);
  await settle();
  expect(page.reloads).toBe(1);
});

it('does not reload the page that the user has moved on to', async () => {
  const { unmount, advance, page } = await show(never);
  unmount();
  advance(120_000);
  await settle();
  expect(page.reloads).toBe(0);
});

it('shows no banner while the reload is under way', async () => {
  const { page } = await show(missing, (root, View) => View.preload(root));
  expect([page.reloads, screen.queryByText(BANNER)]).toEqual([1, null]);
});

it('shows the banner where a reload would cost unsaved input', async () => {
  const { page } = await show(missing, (root) => root.get(Releases).hold());
  expect([page.reloads, screen.queryAllByText(BANNER).length]).toEqual([0, 1]);
});

it('shows no banner for a view that its page can do without', async () => {
  const { root, clock } = testRoot();
  root.rebind(VersionFile).toConstantValue({ version: () => of('1.0') });
  root.get(Releases).hold();
  const View = lazyView(missing, 'Waiting', null);
  renderIn({ container: root, clock }, <View />);
  await settle();
  expect(document.body.textContent).toBe('');
});

it('shows the banner where a reload would find the web host down', async () => {
  const { page } = await show(
    missing,
    undefined,
    throwError(() => new Error('No answer')),
  );
  expect([page.reloads, screen.queryByText(BANNER)?.textContent]).toEqual([0, BANNER]);
});
