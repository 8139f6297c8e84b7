import { expect, it } from 'vitest';
import { aUser } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { Account } from '../account/account';
import { Fleet } from '../players/fleet';
import { Drafts } from '../shared/drafts';
import { LocationEditor } from './location-editor';
import { Locations } from './locations';
import { Signups } from './signups';

function signingUp(statusId = 12) {
  const user = aUser({ signupZones: [{ locationId: '10', statusId }] });
  const { get, network, clock } = workspaceWith({
    user,
    prepare: ({ server }) => (server.locations = [{ id: '10', name: 'Old', zones: [] }]),
  });
  const write = network.call('write', () => null);
  const api = { save: write, requestDemo: write, skipDemo: write };
  const locations = get(Locations);
  const signups = get(Signups);
  const editor = new LocationEditor(api, locations, get(Fleet), get(Account), signups, get(Drafts));
  function finish(write$) {
    write$.subscribe({ error() {} });
    clock.advance();
  }
  return {
    editor,
    locations,
    network,
    finish,
    redirect: () => signups.redirect(),
    isSigningUp: (id) => signups.unfinished$.value.has(id),
  };
}

it.each([
  [11, null],
  [12, '10'],
  [13, '10'],
  [14, '10'],
  [4, null],
  [16, null],
])('with status %s, redirects to location %s', (status, id) => {
  const { isSigningUp, redirect } = signingUp(status);
  expect([redirect(), isSigningUp('10'), isSigningUp('11')]).toEqual([id, !!id, false]);
});

it.each([
  ['requestDemo', 'demo-requested'],
  ['skipDemo', 'demo-skipped'],
])('ends the sign-up with %s, even if the user cannot be read again', (step, kind) => {
  const { editor, network, finish, redirect, isSigningUp } = signingUp();
  network.fail('user', 'network');
  finish(editor[step]('10', {}));
  expect([isSigningUp('10'), redirect()]).toEqual([false, null]);
  expect(editor.lastChange()).toEqual({ id: '10', kind });
  expect(network.sent('user')).toHaveLength(2);
});

it('changes nothing when a write fails', () => {
  const { editor, locations, network, finish, redirect } = signingUp();
  network.fail('write', 'absent');
  finish(editor.save('10', { name: 'New' }));
  finish(editor.skipDemo('10', {}));
  expect([editor.lastChange(), redirect()]).toEqual([null, '10']);
  expect(locations.all$.value.value.rows[0].name).toBe('Old');
});

it('shows a new name at once, and reads the players again for their titles', () => {
  const { editor, locations, network, finish } = signingUp();
  const before = network.sent('all').length;
  finish(editor.save('10', { name: 'New' }));
  expect(locations.all$.value.value.rows[0].name).toBe('New');
  expect(network.sent('all')).toHaveLength(before + 1);
});
