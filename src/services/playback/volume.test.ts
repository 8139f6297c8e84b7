import { describe, expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { workspaceWith } from '../../testing/test-app';
import { NowPlaying } from '../players/now-playing';
import { Scope } from '../shared/scope';
import { Commands } from './commands';
import { Volume } from './volume';

const [A, B] = [aPlayer(), aPlayer({ foreignId: '2', volume: 20 })];
const PROBLEM = 'There was a problem setting the Volume';

function setUp(setup = {}) {
  const app = workspaceWith({ players: [A, B], ...setup });
  const volume = app.get(Volume);
  const sent = () =>
    app.network.sent('send').map(([player, command]) => [player.foreignId, command]);
  const setTo60 = () => {
    volume.moveTo(15);
    app.clock.advance(600);
  };
  return { ...app, volume, sent, setTo60, shown: () => volume.state$.value };
}

it('stays at the new volume, pending, until the player reports it', () => {
  const { clock, server, shown, setTo60, messages } = setUp();
  setTo60();
  clock.advance(30_000);
  expect(shown()).toMatchObject({ percent: 60, isPending: true });
  expect(messages()).toEqual([]);

  server.update(A, { volume: 60 });
  clock.advance(20_000);
  expect(shown()).toMatchObject({ percent: 60, isPending: false });
  expect(messages()).toEqual(['Volume has been adjusted']);
});

it('restores the old volume when the player stays silent for 600 s', () => {
  const { clock, shown, setTo60, messages } = setUp();
  setTo60();
  clock.advance(599_999);
  expect(shown().isPending).toBe(true);
  clock.advance(1);
  expect(shown()).toMatchObject({ percent: 40, isPending: false });
  expect(messages()).toEqual([PROBLEM]);
});

it('looks once more before the time-out, at a player that is no longer selected', () => {
  const { clock, server, get, setTo60, messages } = setUp();
  setTo60();
  get(NowPlaying).select(B);
  clock.advance(599_500);
  server.update(A, { volume: 60 });
  clock.advance(500);
  expect(messages()).toEqual(['Volume has been adjusted']);
});

it('times out on waking, though its timer stood still', () => {
  const { clock, page, setTo60, messages } = setUp();
  setTo60();
  clock.sleep(8 * 3_600_000);
  page.resume();
  clock.advance();
  expect(messages()).toEqual([PROBLEM]);
});

it('restores the old volume at once when the server refuses, and names the cause', () => {
  const { network, shown, setTo60, toasts } = setUp();
  network.fail('send', 'network');
  setTo60();
  expect(shown()).toMatchObject({ percent: 40, isPending: false });
  expect(toasts).toMatchObject([
    {
      message: PROBLEM,
      details: ['The server could not be reached.', 'The change may still arrive.'],
    },
  ]);
});

it('sends six taps in a second as one request, six steps up', () => {
  const { volume, clock, sent } = setUp();
  for (let tap = 0; tap < 6; tap++) {
    clock.advance(160);
    volume.moveBy(1);
  }
  clock.advance(599);
  expect(sent()).toEqual([]);
  clock.advance(1);
  expect(sent()).toEqual([['1', { kind: 'volume', percent: 64 }]]);
});

it('keeps the thumb under the finger through a poll, and sends on release', () => {
  const { volume, clock, server, sent, shown } = setUp();
  volume.hold(true);
  volume.moveTo(20);
  server.update(A, { volume: 12 });
  clock.advance(45_000);
  expect([shown().step, sent()]).toEqual([20, []]);
  volume.hold(false);
  clock.advance(600);
  expect(sent()).toEqual([['1', { kind: 'volume', percent: 80 }]]);
});

it('sends nothing for a move that ends where it began', () => {
  const { volume, clock, sent, shown } = setUp({ players: [aPlayer({ volume: 87 })] });
  volume.moveBy(1);
  volume.moveBy(-1);
  clock.advance(600);
  expect([sent(), shown().percent]).toEqual([[], 87]);
});

it('sends a change to the player that it was made on', () => {
  const { volume, get, sent, shown } = setUp();
  volume.moveTo(15);
  get(NowPlaying).select(B);
  expect(sent()).toEqual([['1', { kind: 'volume', percent: 60 }]]);
  expect(shown()).toMatchObject({ percent: 20, isPending: false });
});

it("moves by the model's own steps, from 87 when the player reports none", () => {
  const { volume, clock, sent } = setUp({
    players: [aPlayer({ model: 'D425', volume: null })],
    config: { volumeTables: { D425: [0, 30, 85, 100] } },
  });
  volume.moveBy(-1);
  clock.advance(600);
  expect(sent()).toEqual([['1', { kind: 'volume', percent: 85 }]]);
});

it('keeps a pending change, and its deadline, across a reload', () => {
  const before = setUp();
  before.setTo60();
  before.clock.advance(400_000);
  before.get(Scope).end();

  const { clock, shown, messages } = setUp({ store: before.store, clock: before.clock });
  clock.advance(199_999);
  expect(shown()).toMatchObject({ percent: 60, isPending: true });
  clock.advance(1);
  expect(messages()).toEqual([PROBLEM]);
});

describe('mute', () => {
  it('is announced only when the player confirms it', () => {
    const { volume, clock, server, sent, shown, messages } = setUp();
    volume.toggleMute();
    clock.advance(2000);
    expect([shown().muted, messages()]).toEqual([false, []]);
    server.update(A, { muted: true });
    clock.advance(2000);
    expect([shown().muted, messages()]).toEqual([true, ['Volume muted']]);
    expect(sent()).toEqual([['1', { kind: 'mute', muted: true }]]);
  });

  it('can be undone as soon as the server accepts it, whatever the player reports', () => {
    const { volume, clock, sent, shown } = setUp();
    volume.toggleMute();
    volume.toggleMute();
    clock.advance();
    expect(shown()).toMatchObject({ muted: false, mayBeMuted: true, isPending: false });
    volume.toggleMute();
    clock.advance();
    expect(shown().mayBeMuted).toBe(false);
    expect(sent().map(([, { muted }]) => muted)).toEqual([true, false]);
  });

  it('can still be undone after its time-out and a reload, and the volume returns', () => {
    const before = setUp();
    before.volume.toggleMute();
    before.server.update(A, { volume: 0 });
    before.clock.advance(601_000);
    expect(before.messages()).toEqual([PROBLEM]);
    before.get(Scope).end();

    const { volume, clock, sent, shown } = setUp({
      store: before.store,
      players: before.server.players,
    });
    volume.toggleMute();
    clock.advance(2000);
    expect(sent().map(([, command]) => command)).toEqual([
      { kind: 'mute', muted: false },
      { kind: 'volume', percent: 40 },
    ]);
    expect(shown().mayBeMuted).toBe(false);
  });

  it('follows the player again once that has shown a late mute', () => {
    const { volume, clock, server, shown } = setUp();
    volume.toggleMute();
    clock.advance(601_000);
    for (const muted of [true, false]) {
      server.update(A, { muted });
      clock.advance(20_000);
      expect(shown()).toMatchObject({ muted, mayBeMuted: muted });
    }
  });

  it('brings back the earlier volume after a reload, where the player forgot it', () => {
    const before = setUp();
    before.volume.toggleMute();
    before.server.update(A, { muted: true, volume: 0 });
    before.clock.advance(2000);
    before.get(Scope).end();

    const { volume, clock, server, sent } = setUp({
      store: before.store,
      players: before.server.players,
    });
    volume.toggleMute();
    server.update(A, { muted: false });
    clock.advance(2000);
    expect(sent()).toEqual([
      ['1', { kind: 'mute', muted: false }],
      ['1', { kind: 'volume', percent: 40 }],
    ]);
  });
});

describe('with a second tab', () => {
  function twoTabs() {
    const first = setUp();
    const second = setUp({ store: new MemoryStore(first.store.items), clock: first.clock });
    const tell = (tab) => tab.store.otherTab.next('account.pending.volume.1-1');
    first.setTo60();
    tell(second);
    return { first, second, tell };
  }

  it('shows its pending change, until that tab is done with it', () => {
    const { first, second, tell } = twoTabs();
    expect(second.shown()).toMatchObject({ percent: 60, isPending: true });
    first.server.update(A, { volume: 60 });
    first.clock.advance(2000);
    tell(second);
    expect(second.shown().isPending).toBe(false);
  });

  it('gives way to its later change', () => {
    const { first, second, tell } = twoTabs();
    first.clock.advance(1000);
    second.get(Commands).send(A, { kind: 'volume', percent: 20 }, true).subscribe();
    tell(first);
    expect(first.shown()).toMatchObject({ percent: 20, isPending: true });
  });
});

describe('against what the player really has', () => {
  it('takes minus to the step below, even where that is the nearest one', () => {
    const { volume, clock, sent } = setUp({ players: [aPlayer({ volume: 85 })] });
    volume.moveBy(-1);
    clock.advance(600);
    expect(sent()).toEqual([['1', { kind: 'volume', percent: 84 }]]);
  });

  it('sends nothing for minus at 0%', () => {
    const { volume, clock, sent } = setUp({ players: [aPlayer({ volume: 0 })] });
    volume.moveBy(-1);
    clock.advance(600);
    expect(sent()).toEqual([]);
  });

  it('shows the volume that somebody else has set, and says so of that player', () => {
    const { clock, server, shown, setTo60, toasts } = setUp();
    setTo60();
    server.update(A, { volume: 24 });
    clock.advance(2000);
    expect(shown()).toMatchObject({ percent: 24, isPending: false });
    expect(toasts).toMatchObject([
      { message: 'Somebody else has set the volume to 24%', about: 'Store 1' },
    ]);
  });

  it('does not blame a player that could not be read', () => {
    const { clock, network, setTo60, toasts } = setUp();
    setTo60();
    network.fail('one', 'network', Infinity);
    clock.advance(601_000);
    expect(toasts).toMatchObject([
      { message: 'The change of volume is not confirmed', tone: 'info' },
    ]);
  });

  it.each([
    [1000, 1],
    [31_000, 0],
  ])('after a reload %i ms later, sends the unsent change %i times', (gapMs, times) => {
    const { volume, page, get, store, clock } = setUp();
    volume.moveTo(15);
    page.leaving$.next();
    get(Scope).end();
    clock.advance(gapMs);
    const after = setUp({ store, clock });
    clock.advance(600);
    expect(after.sent()).toHaveLength(times);
  });

  it('follows a pending change from a page that does not show the player', () => {
    const { clock, server, setTo60, messages, network } = setUp({ isAway: true });
    setTo60();
    clock.advance(30_000);
    server.update(A, { volume: 60 });
    clock.advance(20_000);
    expect(messages()).toEqual(['Volume has been adjusted']);
    const polls = network.sent('one').length;
    clock.advance(100_000);
    expect(network.sent('one')).toHaveLength(polls);
  });
});
