import { of } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { StoredCredentials } from '../../adapters/http/stored-credentials';
import { AccountApi } from '../../ports/account-api';
import { aUser } from '../../testing/builders';
import { testApp, workspaceWith } from '../../testing/test-app';
import { Drafts } from '../shared/drafts';
import { Toasts } from '../shared/toasts';
import { Account } from './account';
import { Session } from './session';

const statusOf = ({ root }) => root.get(Session).state$.value.status;
const tokenOf = ({ root }) => root.get(StoredCredentials).accessToken();

it('trims the address and never the password', () => {
  const app = testApp();
  app.root.get(Session).signIn(' Owner@Example.com ', ' secret ').subscribe();
  app.clock.advance();
  expect(app.network.sent('signIn')).toEqual([['Owner@Example.com', ' secret ']]);
  expect([statusOf(app), tokenOf(app)]).toEqual(['signed-in', 'new']);
});

it('keeps the stored token when the server says that the user is already signed in', () => {
  const app = workspaceWith();
  app.root.get(AccountApi).signIn = () => of(null);
  app.get(Session).signIn('a@example.com', 'x').subscribe();
  expect([statusOf(app), tokenOf(app)]).toEqual(['signed-in', 'token']);
});

describe('signing out', () => {
  it('clears everything even when its call fails', () => {
    const app = workspaceWith({ prepare: ({ network }) => network.fail('signOut', 'server') });
    app.get(Drafts).save('support', { text: 'Hi' });
    app.get(Session).signOut().subscribe();
    app.clock.advance();
    expect([statusOf(app), [...app.store.items.keys()]]).toEqual(['signed-out', []]);
  });

  it('waits 3 s at most for the server', () => {
    const app = workspaceWith({ prepare: ({ network }) => network.delay('signOut', 60_000) });
    app.get(Session).signOut().subscribe();
    app.clock.advance(2999);
    expect(statusOf(app)).toBe('signed-in');
    app.clock.advance(1);
    expect(statusOf(app)).toBe('signed-out');
  });

  it('reaches the other tabs', () => {
    const app = workspaceWith();
    app.store.items.clear();
    app.store.otherTab.next('workspace.tokens');
    expect(statusOf(app)).toBe('signed-out');
  });
});

it('keeps drafts through an expired session, for their author alone', () => {
  const before = workspaceWith();
  before.get(Drafts).save('support', { text: 'Hi' });
  before.get(StoredCredentials).refused$.next();
  expect([statusOf(before), tokenOf(before)]).toEqual(['expired', null]);

  const draftOf = (id) =>
    workspaceWith({ store: before.store, user: aUser({ id }) })
      .get(Drafts)
      .read('support', { text: '' });
  expect([draftOf('8'), draftOf('7')]).toEqual([null, { text: 'Hi' }]);
});

describe('a failure to fetch the user', () => {
  const failing = (kind) =>
    workspaceWith({ prepare: ({ network }) => network.fail('user', kind, 1) });

  it.each(['unauthenticated', 'forbidden', 'refused'])('signs out when it is %s', (kind) => {
    expect(statusOf(failing(kind))).toBe('expired');
  });

  it.each(['network', 'timeout', 'server', 'rate-limited', 'bad-reply'])(
    'keeps the session when it is %s, and tries again',
    (kind) => {
      const app = failing(kind);
      expect([statusOf(app), app.get(Account).user$.value.status]).toEqual(['signed-in', 'failed']);
      app.clock.advance(100_000);
      expect(app.get(Account).current().email).toBe('manager@example.com');
      expect(app.network.sent('user')).toHaveLength(2);
    },
  );
});

it('does not ask for a new password again when only the read after it fails', () => {
  const app = workspaceWith({ user: aUser({ mustResetPassword: true }) });
  const account = app.get(Account);
  app.network.fail('user', 'network');
  account
    .completeForcedReset(account.current(), {
      firstName: ' A ',
      lastName: 'B',
      password: 'p',
      confirmation: 'p',
    })
    .subscribe();
  app.clock.advance();
  expect(account.current()).toMatchObject({ firstName: 'A', mustResetPassword: false });
});

it('shows a toast for 6 s, and the same message only once', () => {
  const { get, clock } = workspaceWith();
  get(Toasts).show('Hello');
  clock.advance(1000);
  get(Toasts).show('Hello');
  expect(get(Toasts).shown$.value).toHaveLength(1);
  clock.advance(5999);
  expect(get(Toasts).shown$.value).toHaveLength(1);
  clock.advance(1);
  expect(get(Toasts).shown$.value).toEqual([]);
});
