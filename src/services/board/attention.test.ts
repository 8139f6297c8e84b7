import { of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { Notifier } from '../../ports/notifier';
import { aPlayer } from '../../testing/builders';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import board from '../../wiring/features/board';
import { Attention } from './attention';

const [A, B, C] = ['1', '2', '3'].map((foreignId) => aPlayer({ foreignId }));
const off = (player) => ({ ...player, lastCheckin: 1 });

function setUp(players, store, allows = true) {
  const app = workspaceWith({ players, store });
  const notifier = {
    isSupported: () => true,
    isAllowed: () => allows,
    ask: vi.fn(() => of(allows)),
    notify: vi.fn(),
  };
  installWithFakes(app.container, board, (container) =>
    container.rebind(Notifier).toConstantValue(notifier),
  );
  const attention = app.get(Attention);
  const become = (...next) => {
    app.server.players = next;
    app.clock.advance(600_000);
  };
  return {
    ...app,
    attention,
    notifier,
    become,
    marks: () => Object.fromEntries(attention.changes$.value),
  };
}

it('marks what changed since the user last looked, across a reload, until it is seen', () => {
  const before = setUp([A, B, off(C)]);
  expect(before.marks()).toEqual({});
  const { marks, attention, notifier } = setUp([A, off(B), C], before.store);
  expect(marks()).toEqual({ '1-2': 'went-offline', '1-3': 'came-back' });
  attention.markSeen();
  expect(marks()).toEqual({});
  expect(notifier.ask).not.toHaveBeenCalled();
});

it('does not mark a new player until it changes', () => {
  const { marks, become } = setUp([A]);
  become(A, B);
  expect(marks()).toEqual({});
  become(A, off(B));
  expect(marks()).toEqual({ '1-2': 'went-offline' });
});

it('notifies of each change once, from a hidden tab, while notifications are on', () => {
  const { attention, notifier, become, page } = setUp([A, B, off(C)]);
  become(A, off(B), off(C));
  attention.setNotifying(true);
  page.visible = false;
  become(A, off(B), C);
  become(A, off(B), C);
  expect(notifier.notify.mock.calls).toEqual([['1 player came back', 'Store 3']]);
});

it('says so when the browser refuses notifications', () => {
  const { attention, messages } = setUp([A], undefined, false);
  attention.setNotifying(true);
  expect([attention.isNotifying$.value, messages()]).toEqual([
    false,
    ['Notifications are blocked'],
  ]);
});
