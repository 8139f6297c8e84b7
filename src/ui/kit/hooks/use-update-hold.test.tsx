import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Releases } from '../../../services/releases/releases';
import { Toasts } from '../../../services/shared/toasts';
import { renderIn } from '../../../testing/render';
import { workspaceWith } from '../../../testing/test-app';
import { publishRelease } from '../../../testing/release';
import { Dialog } from '../dialog/dialog';
import { ToastRegion } from '../states/toast-region';

function show(view) {
  const app = workspaceWith();
  return { ...app, ...renderIn(app, view) };
}

it('puts off the self-update until a dialog has closed', () => {
  const app = show(<Dialog title="Import list">1201</Dialog>);
  act(() => publishRelease(app));
  expect([app.get(Releases).update$.value, app.page.reloads]).toEqual(['waiting', 0]);
  app.unmount();
  app.advance(10_000);
  expect(app.page.reloads).toBe(1);
});

it.each([
  ['is dismissed', (app, id) => act(() => app.get(Toasts).dismiss(id))],
  ['is off screen, as on the wall', (app) => app.unmount()],
])('puts it off until a message that must not be missed %s', (_, end) => {
  const app = show(<ToastRegion />);
  let id;
  act(() => void (id = app.get(Toasts).keep({ message: 'Failed', tone: 'error', details: [] })));
  act(() => publishRelease(app));
  expect(app.page.reloads).toBe(0);
  end(app, id);
  app.advance(10_000);
  expect(app.page.reloads).toBe(1);
});
