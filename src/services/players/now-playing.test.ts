import { describe, expect, it } from 'vitest';
import { anOption, aPlayer, aTrack, aUser, START_S } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { openWorkspace, workspaceWith } from '../../testing/test-app';
import { Session } from '../account/session';
import { Scope } from '../shared/scope';
import { Fleet } from './fleet';
import { NowPlaying } from './now-playing';
import { Selection } from './selection';

const [A, B] = [aPlayer(), aPlayer({ foreignId: '2', track: aTrack({ id: '2', title: 'Of B' }) })];
const OFFLINE = { lastCheckin: START_S - 901 };

const B_IS_OFFLINE = { key: '1-2', title: 'Store 2', reason: 'offline' };

function setUp(setup = {}) {
  const app = workspaceWith({ players: [A, B], ...setup });
  const nowPlaying = app.get(NowPlaying);
  const polls = () => app.network.sent('one').length;
  return { ...app, nowPlaying, polls, state: () => nowPlaying.state$.value };
}

function savedSelection(ref) {
  const store = new MemoryStore();
  store.write('account.selected-player', ref);
  return store;
}

describe('the selection', () => {
  it('is asked for together with the user', () => {
    const { state } = setUp({ prepare: ({ network }) => network.delay('user', 5000) });
    expect(state().player.title).toBe('Store 1');
  });

  it('prefers the saved player', () => {
    const before = setUp();
    before.nowPlaying.select(B);
    expect(setUp({ store: before.store }).state().player.title).toBe('Store 2');
  });

  it('falls back to the first player when the saved one is offline', () => {
    const { state } = setUp({ players: [A, { ...B, ...OFFLINE }], store: savedSelection(B) });
    expect(state().player.title).toBe('Store 1');
  });

  it('falls back to the list when the first player is offline, or its call fails', () => {
    expect(setUp({ players: [{ ...A, ...OFFLINE }, B] }).state().player.title).toBe('Store 2');
    const { state } = setUp({
      store: savedSelection(B),
      prepare: ({ network }) => network.fail('first', 'server'),
    });
    expect(state().player.title).toBe('Store 2');
  });

  it('moves on, and says so, when the selected player goes offline', () => {
    const { nowPlaying, get, server, clock, state, store } = setUp();
    nowPlaying.select(B);
    clock.advance();
    server.update(B, OFFLINE);
    clock.advance(20_000);
    expect(state().player.title).toBe('Store 1');
    expect(store.read('account.selected-player')).toEqual({ typeId: 1, foreignId: '1' });
    expect(get(Selection).left$.value).toEqual(B_IS_OFFLINE);
  });

  it.each([
    [[], 'no-players'],
    [[aPlayer(OFFLINE)], 'all-offline'],
    [[aPlayer({ ...OFFLINE, demoSignupStatusId: 16 })], 'pending'],
  ])('says why there is none, and notices when there is one: %#', (players, absence) => {
    const { state, server, clock } = setUp({ players });
    expect(state()).toMatchObject({ player: null, absence });
    server.players = [B];
    clock.advance(20_000);
    expect(state()).toMatchObject({ player: { title: 'Store 2' }, absence: null });
  });

  it("stays on B when A's reply is 5 s late", () => {
    const { nowPlaying, network, clock } = setUp();
    network.delay('one', 5000);
    clock.advance(20_000);
    network.heal();
    nowPlaying.select(B);
    const shown = new Set();
    nowPlaying.state$.subscribe(({ player }) => shown.add(player.track.title));
    clock.advance(10_000);
    expect([...shown]).toEqual(['Of B']);
  });

  it('stays put when the list comes back in another order', () => {
    const { server, get, clock, state } = setUp();
    server.players = [B, A];
    get(Fleet).reload();
    clock.advance(20_000);
    expect(state().player.title).toBe('Store 1');
  });
});

describe('polling', () => {
  it('waits 20 s after each reply, and reads votes only on a new track', () => {
    const { clock, network, server, polls } = setUp();
    network.delay('one', 3000);
    clock.advance(19_999);
    expect(polls()).toBe(0);
    clock.advance(1 + 3000 + 19_999);
    expect(polls()).toBe(1);
    expect(network.sent('inZone')).toHaveLength(1);
    server.update(A, { track: aTrack({ id: '5', code: 'T5' }), lastFive: [aTrack()] });
    clock.advance(1 + 3000);
    expect(polls()).toBe(2);
    expect(network.sent('inZone')[1]).toEqual(['21', ['T5', 'T900']]);
  });

  it('reloads the list every 600 s', () => {
    const { clock, network } = setUp();
    clock.advance(599_999);
    expect(network.sent('all')).toHaveLength(1);
    clock.advance(1);
    expect(network.sent('all')).toHaveLength(2);
  });

  it('rests while hidden, and makes one request on return', () => {
    const { clock, page, network, polls } = setUp();
    page.visible = false;
    clock.advance(8 * 3_600_000);
    expect([polls(), network.sent('all').length]).toEqual([0, 1]);
    page.resume();
    clock.advance(1000);
    expect([polls(), network.sent('all').length]).toEqual([1, 2]);
  });

  it('speeds up to 2 s after a command, and eases back to 20 s', () => {
    const { nowPlaying, clock, polls } = setUp();
    nowPlaying.expectChangeOf(A);
    clock.advance(1999);
    expect(polls()).toBe(0);
    clock.advance(2001);
    expect(polls()).toBe(2);
    clock.advance(100_000);
    const eased = polls();
    clock.advance(100_000);
    expect(polls() - eased).toBe(5);
  });

  it('keeps the player on screen through an outage, marked stale, and recovers', () => {
    const { network, clock, state } = setUp();
    network.fail('one', 'network');
    clock.advance(30_000);
    expect(state()).toMatchObject({ player: { title: 'Store 1' }, failure: { kind: 'network' } });
    network.heal();
    clock.advance(10_000);
    expect(state().failure).toBeNull();
  });

  it('waits as long as a 429 asks', () => {
    const { network, clock, polls } = setUp();
    network.fail('one', 'rate-limited', 1, { retryAfterMs: 60_000 });
    clock.advance(79_999);
    expect(polls()).toBe(1);
    clock.advance(1);
    expect(polls()).toBe(2);
  });

  it('does not run for a user who cannot see it', () => {
    const { clock, polls } = setUp({ user: aUser({ options: [anOption(16)] }) });
    clock.advance(60_000);
    expect(polls()).toBe(0);
  });
});

it('stays on a pinned player through an outage, and moves on once it is let go', () => {
  const { nowPlaying, server, clock, state, store } = setUp();
  const unpin = nowPlaying.pin(B);
  expect(state().player).toBeNull();
  server.update(B, OFFLINE);
  clock.advance(60_000);
  expect(state()).toMatchObject({ player: null, pinnedAbsence: 'offline' });
  server.update(B, { lastCheckin: START_S });
  clock.advance(20_000);
  expect(state().player.title).toBe('Store 2');
  expect(store.read('account.selected-player').foreignId).toBe('1');
  server.update(B, OFFLINE);
  unpin();
  clock.advance();
  expect(state().player.title).toBe('Store 1');
});

it('says until dismissed that a reload found the chosen player offline', () => {
  const { nowPlaying, store } = setUp();
  nowPlaying.select(B);
  const reload = () => setUp({ players: [A, { ...B, ...OFFLINE }], store }).get(Selection);
  expect(reload().left$.value).toEqual(B_IS_OFFLINE);
  const again = reload();
  expect(again.left$.value).toEqual(B_IS_OFFLINE);
  again.dismissLeft();
  expect(reload().left$.value).toBeNull();
});

it('makes at most 20 calls an hour while no page shows the player, and reads it on return', () => {
  const { clock, network, nowPlaying, polls } = setUp({ isAway: true });
  const before = network.calls.length;
  clock.advance(3_600_000);
  expect([polls(), network.calls.length - before]).toEqual([0, 6]);
  nowPlaying.watched$.subscribe();
  expect(polls()).toBe(1);
});

it('reads the player when its track is due to end', () => {
  const track = aTrack({ startedAtS: START_S - 95, durationS: 100 });
  const { clock, polls } = setUp({ players: [aPlayer({ track })] });
  clock.advance(5999);
  expect(polls()).toBe(0);
  clock.advance(1);
  expect(polls()).toBe(1);
});

it('takes a new title from the list', () => {
  const { server, get, clock, state } = setUp();
  server.update(A, { title: 'Harbour - Patio' });
  get(Fleet).reload();
  clock.advance();
  expect(state().player.title).toBe('Harbour - Patio');
});

it.each([
  ['while it is shown', (app) => ((app.server.players = [A]), app.clock.advance(20_000), app)],
  ['before a reload', ({ store }) => setUp({ players: [A], store })],
])('does not call a player offline that left the account %s', (_, remove) => {
  const app = setUp();
  app.nowPlaying.select(B);
  app.clock.advance();
  const { state, get } = remove(app);
  expect([state().player.title, get(Selection).left$.value]).toEqual([
    'Store 1',
    { key: '1-2', title: 'Store 2', reason: 'not-in-account' },
  ]);
});

describe('leaving the wall', () => {
  function visitWall({ nowPlaying, clock }, player) {
    const unpin = nowPlaying.pin(player);
    clock.advance();
    unpin();
  }

  it('returns to the selected player, and says that the wall showed another', () => {
    const app = setUp();
    visitWall(app, B);
    expect(app.state().player).toBeNull();
    app.clock.advance();
    expect([app.state().player.title, app.get(Selection).left$.value]).toEqual([
      'Store 1',
      { key: '1-2', title: 'Store 2', reason: 'wall' },
    ]);
  });

  it("keeps this tab's player without a notice, whatever another tab has chosen", () => {
    const app = setUp();
    setUp({ store: app.store }).nowPlaying.select(B);
    visitWall(app, A);
    app.clock.advance();
    expect([app.state().player.title, app.get(Selection).left$.value]).toEqual(['Store 1', null]);
  });
});

describe('a tab that starts again', () => {
  /** The same tab, with a workspace of its own. */
  function reopen(app) {
    const { get } = openWorkspace(app);
    app.clock.advance();
    return [get(NowPlaying).state$.value.player.title, get(Selection).left$.value];
  }

  function endedOnB(end = (session) => session.expire()) {
    const app = setUp();
    app.nowPlaying.select(B);
    end(app.get(Session));
    app.clock.advance();
    app.get(Scope).end();
    return app;
  }

  function signIn(app) {
    app.get(Session).signIn('a@example.com', 'secret').subscribe();
    app.clock.advance();
    return reopen(app);
  }

  it('is on the same player after an expiry, as is a new tab', () => {
    expect(signIn(endedOnB())).toEqual(['Store 2', null]);
    expect(setUp({ store: endedOnB().store }).state().player.title).toBe('Store 2');
  });

  it('says so if that player has gone offline meanwhile', () => {
    const app = endedOnB();
    app.server.update(B, OFFLINE);
    expect(signIn(app)).toEqual(['Store 1', B_IS_OFFLINE]);
  });

  it("never asks for another user's player", () => {
    const app = endedOnB();
    app.server.user = aUser({ id: '8' });
    expect(signIn(app)).toEqual(['Store 1', null]);
    expect(app.network.sent('first')).toEqual([[null], [null]]);
  });

  it("does not take another user's player from the tab on a reload", () => {
    const app = endedOnB();
    setUp({ store: app.store, user: aUser({ id: '8' }) });
    app.server.user = aUser({ id: '8' });
    expect(reopen(app)).toEqual(['Store 1', null]);
  });

  it('starts afresh after signing out', () => {
    const app = endedOnB((session) => session.signOut().subscribe());
    expect(signIn(app)).toEqual(['Store 1', null]);
  });

  it('keeps its own player through a reload, though another tab has chosen since', () => {
    const app = setUp();
    setUp({ store: app.store }).nowPlaying.select(B);
    app.get(Scope).end();
    expect(reopen(app)).toEqual(['Store 1', null]);
  });

  it('does not wait for the user on an ordinary reload', () => {
    const app = setUp();
    app.nowPlaying.select(B);
    app.get(Scope).end();
    app.network.delay('user', 5000);
    expect(reopen(app)).toEqual(['Store 2', null]);
  });
});
