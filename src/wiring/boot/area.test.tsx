import { expect, it, vi } from 'vitest';
import { Scope } from '../../services/shared/scope';
import { renderIn } from '../../testing/render';
import { testApp } from '../../testing/test-app';
import { area } from './area';

function openedEarly() {
  const { root } = testApp();
  const ended = vi.fn();
  const bind = vi.fn((container) => container.get(Scope).onEnd(ended));
  const Area = area({ bind }, () => 'Shown');
  return {
    bind,
    ended,
    discard: Area.openEarly(root),
    show: () => renderIn({ container: root }, <Area />),
  };
}

it('takes over the services that were started early, and ends them with its view', () => {
  const { bind, ended, discard, show } = openedEarly();
  const { unmount } = show();
  discard();
  expect([bind.mock.calls.length, ended.mock.calls.length]).toEqual([1, 0]);
  unmount();
  expect(ended).toHaveBeenCalledOnce();
});

it('starts afresh when the early services were discarded', () => {
  const { bind, ended, discard, show } = openedEarly();
  discard();
  show();
  expect([bind.mock.calls.length, ended.mock.calls.length]).toEqual([2, 1]);
});
