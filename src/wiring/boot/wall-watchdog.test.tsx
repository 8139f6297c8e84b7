import { afterEach, expect, it, vi } from 'vitest';
import { isWallDueToReload } from './wall-watchdog';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['/wall', true, true, true],
  ['/wall', true, false, false],
  ['/wall', false, true, false],
  ['/support', true, true, false],
])('at %s, failed %s, host up %s: reloads %s', async (path, hasFailed, ok, reloads) => {
  history.replaceState(null, '', path);
  document.body.innerHTML = hasFailed ? '<p data-failed></p>' : '';
  vi.stubGlobal('fetch', async () => ({ ok }));
  expect(await isWallDueToReload()).toBe(reloads);
});
