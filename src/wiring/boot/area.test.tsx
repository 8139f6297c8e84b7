import { expect, it, vi } from 'vitest';
import { Scope } from '../../services/shared/scope';
import { renderIn } from '../../testing/render';
import { testApp } from '../../testing/test-app';
import { area } from './area';

it('starts its services once with its view, and ends them with it', () => {
  const ended = vi.fn();
  const bind = vi.fn((container) => container.get(Scope).onEnd(ended));
  const Area = area({ bind }, () => 'Shown');
  const { unmount } = renderIn({ container: testApp().root }, <Area />);
  expect([bind.mock.calls.length, ended.mock.calls.length]).toEqual([1, 0]);
  unmount();
  expect(ended).toHaveBeenCalledOnce();
});
