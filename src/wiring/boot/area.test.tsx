import { Subject } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { useService } from '../../ui/kit/hooks/services';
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

function openedEarly() {
  const [scopes, ended, shown] = [[], [], []];
  function bind(container) {
    const index = scopes.push(container.get(Scope)) - 1;
    container.get(Scope).onEnd(() => ended.push(index));
  }
  const Area = area({ bind }, function View() {
    shown.push(scopes.indexOf(useService(Scope)));
    return null;
  });
  const [container, outdated$] = [testApp().root, new Subject()];
  Area.openEarly(container, outdated$);
  return { scopes, ended, shown, outdated$, show: () => renderIn({ container }, <Area />) };
}

it('hands services that were started early to its first view alone', () => {
  const { scopes, ended, shown, outdated$, show } = openedEarly();
  expect(scopes).toHaveLength(1);
  const first = show();
  outdated$.next();
  expect(ended).toEqual([]);
  first.unmount();
  show();
  expect([[...new Set(shown)], ended]).toEqual([[0, 1], [0]]);
});

it('ends them, and never shows them, if the session changes before there is a view', () => {
  const { ended, shown, outdated$, show } = openedEarly();
  outdated$.next();
  show();
  expect([shown, ended]).toEqual([[1], [0]]);
});
