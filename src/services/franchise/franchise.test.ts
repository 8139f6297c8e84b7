import { describe, expect, it, vi } from 'vitest';
import { Credentials } from '../../ports/credentials';
import { franchiseApp } from '../../testing/franchise-app';
import { anActivation } from '../../testing/payment-builders';
import { Drafts } from '../shared/drafts';
import { Activation } from './activation';
import { ACTIVATION_FORM, Autosave } from './autosave';
import { OwnerSession } from './owner-session';

const MINUTE = 60_000;

describe('the owner’s session', () => {
  function signedIn(prepare?) {
    const app = franchiseApp();
    prepare?.(app.network);
    const session = app.get(OwnerSession);
    session.signIn('owner@example.com', '1').subscribe();
    app.clock.advance();
    return {
      ...app,
      session,
      state: () => session.state$.value,
      token: () => app.get(Credentials).accessToken(),
    };
  }

  it('loads the owner and the stores, and forgets both at sign-out', () => {
    const { session, state, token, server } = signedIn();
    expect(state()).toMatchObject({
      status: 'signed-in',
      email: server.user.email,
      stores: { status: 'ready' },
    });
    session.signOut();
    expect([state(), token()]).toEqual([
      { status: 'signed-out', email: null, stores: { status: 'loading' } },
      null,
    ]);
  });

  it.each([
    ['unauthenticated', 'expired'],
    ['forbidden', 'refused'],
  ])('ends when reading the user is %s', (kind, status) => {
    const { state, token } = signedIn((network) => network.fail('user', kind));
    expect([state().status, token()]).toEqual([status, null]);
  });

  it.each([
    ['user', 'network'],
    ['user', 'server'],
    ['stores', 'forbidden'],
  ])('outlasts a failure of %s by %s', (call, kind) => {
    const { session, state, clock } = signedIn((network) => network.fail(call, kind, 1));
    expect(state()).toMatchObject({ status: 'signed-in', stores: { failure: { kind } } });
    session.reload();
    clock.advance();
    expect(state().stores.status).toBe('ready');
  });

  it('follows a sign-out in another tab', () => {
    const { store, get, state } = signedIn();
    get(Credentials).clear();
    store.otherTab.next('workspace.tokens');
    expect(state().status).toBe('signed-out');
  });
});

describe('the activation’s token', () => {
  const method = { oneTimeToken: 'token-1' };
  function holding() {
    const app = franchiseApp();
    const activation = app.get(Activation);
    activation.hold(method);
    function submit() {
      activation.submit(anActivation()).subscribe({ error() {} });
      app.clock.advance();
    }
    return { ...app, activation, submit, status: () => activation.payment$.value.status };
  }

  it('is given up 55 minutes after the latest one was made', () => {
    const { activation, clock, status } = holding();
    clock.advance(30 * MINUTE);
    activation.hold(method);
    clock.advance(55 * MINUTE - 1);
    expect(activation.usableMethod()).toBe(method);
    clock.advance(1);
    expect(status()).toBe('expired');
  });

  it('expires on a phone that slept', () => {
    const { activation, clock, status } = holding();
    clock.sleep(56 * MINUTE);
    expect([activation.usableMethod(), status()]).toEqual([null, 'expired']);
  });

  it.each([
    ['refused', 'spent'],
    ['timeout', 'spent'],
    ['rate-limited', 'held'],
  ])('after a post that is %s, is %s', (kind, after) => {
    const { network, submit, status } = holding();
    network.fail('activate', kind);
    submit();
    expect(status()).toBe(after);
  });

  it('goes on success', () => {
    const { submit, status } = holding();
    submit();
    expect(status()).toBe('none');
  });
});

it.each([true, false])('with storage working %s, says so for 3 s after a pause', (works) => {
  const { get, clock, store } = franchiseApp();
  vi.spyOn(store, 'write').mockReturnValue(works);
  const { isKept$ } = get(Autosave);
  get(Drafts).save(ACTIVATION_FORM, anActivation());
  const noticeAfter = (ms) => (clock.advance(ms), isKept$.value);
  expect([999, 1, 2999, 1].map(noticeAfter)).toEqual([null, works, works, null]);
});
