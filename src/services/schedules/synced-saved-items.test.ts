import { of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { savedKey } from '../../domain/board/saved';
import { isoOf } from '../../domain/schedules/autopilot';
import { AutopilotApi } from '../../ports/autopilot-api';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import { autopilot } from '../../wiring/features/autopilot';
import board from '../../wiring/features/board';
import { SavedItems } from '../board/saved-items';
import { SyncedSavedItems } from './synced-saved-items';

const group = (name, players = ['1-1']) => ({ kind: 'group', name, players });

function setUp(there, here, status = 'on', isProved = status !== 'off') {
  const app = workspaceWith();
  const { network, container } = app;
  const remote = new Map(there.map((item) => [savedKey(item), item]));
  install(container, board);
  const saved = app.get(SavedItems);
  here.forEach((item) => saved.save(item).subscribe());
  installWithFakes(container, autopilot, () =>
    container.rebind(AutopilotApi).toConstantValue({
      link: network.call('link', () => ({ status, isProved, now: isoOf(0) })),
      saved: network.call('saved', () => [...remote.values()]),
      putSaved: network.call('put', (items) =>
        items.forEach((item) => remote.set(savedKey(item), item)),
      ),
      removeSaved: network.call('remove', (item) => remote.delete(savedKey(item))),
    }),
  );
  function names() {
    app.clock.advance();
    return [saved.all$.value, [...remote.values()]].map((items) =>
      items
        .map(({ name }) => name)
        .sort()
        .join(),
    );
  }
  return { ...app, saved, names, connect: () => saved.moveTo(of(app.get(SyncedSavedItems))) };
}

it('moves what the browser has over whole, and overwrites nothing', () => {
  const { connect, names, store } = setUp(
    [group('North', ['1-9'])],
    [group('North'), group('East')],
  );
  connect();
  expect([names(), store.namesUnder('saved.')]).toEqual([
    ['East,North,North (2)', 'East,North,North (2)'],
    [],
  ]);
});

it('moves nothing without a link, and loses nothing to a move that fails', () => {
  const unlinked = setUp([], [group('East')], 'off');
  const failing = setUp([], [group('East')]);
  failing.network.fail('put', 'network');
  [unlinked, failing].forEach(({ connect }) => connect());
  expect([unlinked.names(), failing.names()]).toEqual([
    ['East', ''],
    ['East', ''],
  ]);
});

it('goes on while Autopilot is down, and claims no deletion', () => {
  const { connect, names, network, saved } = setUp([group('North')], []);
  connect();
  names();
  ['saved', 'put', 'remove'].forEach((call) => network.fail(call, 'network'));
  const failed = vi.fn();
  saved.save(group('East')).subscribe();
  saved.remove(group('North')).subscribe({ error: failed });
  expect([names(), failed.mock.calls.length]).toEqual([['East,North', 'North'], 1]);
  network.heal();
  saved.remove(group('North')).subscribe();
  expect(names()).toEqual(['East', 'East']);
});

it('shows Autopilot’s, and moves nothing, until this sign-in has proved the password', () => {
  const { connect, names } = setUp([group('North')], [group('East')], 'on', false);
  connect();
  expect(names()).toEqual(['East,North', 'North']);
});

it('says why a group is too large, and lets no such group hold up the others', () => {
  const { connect, names, network, saved } = setUp([], [group('A'), group('B')]);
  const refuseOne = () =>
    network.fail('put', 'refused', 1, { status: 422, serverMessage: 'Too large' });
  refuseOne();
  connect();
  expect(names()).toEqual(['A,B', 'B']);
  const failed = vi.fn();
  refuseOne();
  saved.save(group('C')).subscribe({ error: failed });
  expect([names()[0], failed.mock.calls[0]?.[0].message]).toEqual(['A,B', 'Too large']);
});

it('says what it takes to change a group of Autopilot’s in a sign-in that is not proved', () => {
  const { connect, names, saved, network } = setUp([group('North')], [], 'on', false);
  connect();
  names();
  const failed = vi.fn();
  saved.save(group('North', ['1-2'])).subscribe({ error: ({ message }) => failed(message) });
  saved.remove(group('North')).subscribe({ error: ({ message }) => failed(message) });
  expect([names(), network.sent('put'), failed.mock.calls.flat()]).toEqual([
    ['North', 'North'],
    [],
    Array(2).fill(expect.stringContaining('your password')),
  ]);
});
