import { describe, expect, it, vi } from 'vitest';
import { detailOf } from '../../domain/board/bulk-report';
import { countOf } from '../../domain/board/bulk-run';
import { summaryOf } from '../../domain/board/bulk-summary';
import { aMix, aPlayer, aUser } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Session } from '../account/session';
import { SignOutGuard } from '../account/sign-out-guard';
import { Volume } from '../playback/volume';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';
import { ZoneMixes } from './zone-mixes';

const TO_60 = { kind: 'volume', percent: 60 };

function setUp(count, setup = {}) {
  const players = Array.from({ length: count }, (_, index) =>
    aPlayer({ foreignId: `${index + 1}` }),
  );
  const app = workspaceWith({ players, ...setup });
  install(app.container, board);
  app.network.delay('send', 100);
  const bulk = app.get(Bulk);
  return {
    ...app,
    bulk,
    players,
    start() {
      bulk.apply('Set the volume to 60%', TO_60, players);
      app.clock.advance();
    },
    apply(action, targets = players) {
      bulk.apply('Change', action, targets);
      app.clock.advance(100);
    },
    obey: (changes) => app.server.players.forEach((player) => app.server.update(player, changes)),
    statuses: () => bulk.run$.value.items.map(({ status }) => status),
    sentTo: () => app.network.sent('send').map(([player]) => player.foreignId),
  };
}

const lastOf = (bulk) => bulk.run$.value;
const MUTE = { kind: 'mute', muted: true };
const LIFT = { kind: 'mix', name: 'Friday Lift', duration: '1 hour', shuffle: false };

it('sends four at a time', () => {
  const { start, sentTo, clock } = setUp(10);
  start();
  clock.advance(99);
  expect(sentTo()).toHaveLength(4);
  clock.advance(1);
  expect(sentTo()).toHaveLength(8);
});

it('tells accepted from confirmed, reads only the list, and sums up once', () => {
  const { start, clock, server, network, players, statuses, messages, get } = setUp(3);
  start();
  server.update(players[1], { volume: 60 });
  clock.advance(9999);
  expect(statuses()).toEqual(['accepted', 'accepted', 'accepted']);
  expect(get(Volume).state$.value).toMatchObject({ percent: 60, isPending: true });
  clock.advance(1);
  expect(statuses()).toEqual(['accepted', 'confirmed', 'accepted']);

  server.update(players[0], { volume: 60 });
  clock.advance(610_000);
  expect(statuses()).toEqual(['confirmed', 'confirmed', 'timed-out']);
  expect(messages()).toEqual([
    'Set the volume to 60%: Store 1 and Store 2 changed. Store 3 did not change. Try again',
  ]);
  expect(new Set(network.sent('one').map(([player]) => player.foreignId))).toEqual(new Set(['1']));
  expect(network.sent('all').length).toBeLessThan(20);
});

it('pauses every lane for a 429, then sends the refused command again', () => {
  const { start, clock, network, sentTo, bulk } = setUp(8);
  network.fail('send', 'rate-limited', 1, { retryAfterMs: 7000 });
  start();
  clock.advance(100 + 6999);
  expect([sentTo().length, bulk.run$.value.pause]).toEqual([4, 'rate-limit']);
  clock.advance(1000);
  expect(sentTo().sort().join('')).toBe('112345678');
  expect(bulk.run$.value.pause).toBeNull();
});

it('gives up on a player that is refused again and again', () => {
  const { start, clock, network, sentTo, statuses } = setUp(1);
  network.fail('send', 'rate-limited');
  start();
  clock.advance(60_000);
  expect([sentTo().length, statuses()]).toEqual([5, ['failed']]);
});

it('lets what is in flight finish on cancel, and sends no more', () => {
  const { start, clock, bulk, sentTo, statuses } = setUp(6);
  start();
  bulk.cancel();
  clock.advance(1000);
  expect(sentTo()).toHaveLength(4);
  expect(statuses()).toEqual([...Array(4).fill('accepted'), 'cancelled', 'cancelled']);
});

it('can be cancelled during a pause', () => {
  const { start, clock, network, bulk, statuses } = setUp(1);
  network.fail('send', 'rate-limited', 1, { retryAfterMs: 60_000 });
  start();
  clock.advance(100);
  bulk.cancel();
  expect([statuses(), bulk.run$.value.isSending]).toEqual([['cancelled'], false]);
});

it('retries only the failed', () => {
  const { start, clock, network, bulk, sentTo, statuses } = setUp(3);
  network.fail('send', 'forbidden', 1);
  start();
  clock.advance(100);
  expect(statuses()).toEqual(['failed', 'accepted', 'accepted']);
  bulk.sendAgain(bulk.run$.value.id, 'failed');
  clock.advance(100);
  expect([sentTo().join(''), statuses()[0]]).toEqual(['1231', 'accepted']);
});

it('asks the list about a command whose answer was lost, before offering it again', () => {
  const { start, clock, network, server, players, bulk, sentTo, statuses } = setUp(2);
  network.fail('send', 'network', 2);
  start();
  clock.advance(100);
  bulk.sendAgain(bulk.run$.value.id, 'failed');
  expect([statuses(), sentTo().length]).toEqual([['unknown', 'unknown'], 2]);
  server.update(players[0], { volume: 60 });
  clock.advance(20_000);
  expect(statuses()).toEqual(['confirmed', 'failed']);
});

it('undoes what went through, and nothing else', () => {
  const { start, clock, network, bulk } = setUp(2);
  network.fail('send', 'forbidden', 1);
  start();
  clock.advance(100);
  bulk.undo(bulk.run$.value.id);
  clock.advance();
  expect(network.sent('send').slice(2)).toMatchObject([
    [{ foreignId: '2' }, { kind: 'volume', percent: 40 }, {}],
  ]);
  expect(bulk.run$.value).toMatchObject({ title: 'Undo: Set the volume to 60%', isUndo: true });
});

it("reads each zone's mixes once, and goes on past a zone that fails", () => {
  const { get, network, clock, players } = setUp(6);
  network.fail('mixes', 'server', 1);
  let progress;
  get(ZoneMixes)
    .of([...players, players[0]])
    .subscribe((next) => (progress = next));
  expect(network.sent('mixes')).toHaveLength(4);
  clock.advance();
  expect(progress).toMatchObject({ done: 6, total: 6, failure: { kind: 'server' } });
  expect(progress.mixesByZone.size).toBe(5);
});

it('asks before the tab is closed for as long as it is sending', () => {
  const { start, clock, page } = setUp(2);
  start();
  expect(page.leavingPrompts).toBe(1);
  clock.advance(100);
  expect(page.leavingPrompts).toBe(0);
});

it('does not wait for ever on a player that has left the list', () => {
  const { start, clock, network, server, players, statuses } = setUp(2);
  network.fail('send', 'network');
  start();
  server.players = [players[0]];
  clock.advance(30_000);
  expect(statuses()).toEqual(['failed', 'failed']);
});

describe('planning', () => {
  it('confirms a change within 10 s, even right after another has finished', () => {
    const { apply, obey, clock, statuses } = setUp(2);
    apply(TO_60);
    obey({ volume: 60 });
    clock.advance(12_000);
    apply(MUTE);
    obey({ muted: true });
    clock.advance(10_100);
    expect(statuses()).toEqual(['confirmed', 'confirmed']);
  });

  it('goes by a fresh list, and keeps those left out in the report to try again', () => {
    const { apply, server, players, bulk, clock, statuses } = setUp(2);
    server.update(players[0], { volume: 100 });
    server.update(players[1], { lastCheckin: null });
    apply(TO_60);
    expect(lastOf(bulk).items).toMatchObject([
      { status: 'accepted', before: { volume: 100 } },
      { status: 'left-out', reason: 'offline' },
    ]);
    expect(summaryOf(lastOf(bulk))).toBe(
      'Change: Store 2 was left out (offline). Waiting for Store 1',
    );
    server.update(players[1], { lastCheckin: players[1].lastCheckin });
    bulk.sendAgain(lastOf(bulk).id, 'left-out');
    clock.advance(100);
    expect(statuses()).toEqual(['accepted', 'accepted']);
  });

  it('sends nothing when the list cannot be read, and says so', () => {
    const { apply, network, sentTo, messages } = setUp(1);
    network.fail('all', 'server');
    apply(TO_60);
    expect([sentTo(), messages()]).toEqual([
      [],
      ['Nothing was sent, as the players could not be read'],
    ]);
  });

  it('counts a command that is still pending', () => {
    const { apply, sentTo } = setUp(1);
    apply(LIFT);
    apply({ kind: 'daily' });
    expect(sentTo()).toEqual(['1', '1']);
  });

  it('sends the mix that is playing again, and calls that accepted for good', () => {
    const { apply, obey, clock, statuses } = setUp(1);
    obey({ mixId: '31' });
    apply(LIFT);
    clock.advance(700_000);
    expect(statuses()).toEqual(['unverifiable']);
  });
});

describe('undo', () => {
  it('is settled by a later check-in, where the player reports the old value all along', () => {
    const { apply, obey, bulk, clock, statuses, players } = setUp(1);
    apply(MUTE);
    bulk.undo(lastOf(bulk).id);
    obey({ lastCheckin: players[0].lastCheckin - 120 });
    clock.advance(60_000);
    expect(statuses()).toEqual(['accepted']);
    obey({ lastCheckin: players[0].lastCheckin });
    clock.advance(30_000);
    expect(statuses()).toEqual(['unchanged']);
  });

  it('leaves out a player that was changed since, and shows true values', () => {
    const { apply, obey, server, players, bulk, clock } = setUp(2);
    apply(TO_60);
    obey({ volume: 60 });
    clock.advance(10_000);
    server.update(players[0], { volume: 80 });
    bulk.undo(lastOf(bulk).id);
    clock.advance(100);
    expect(lastOf(bulk).items.map(detailOf)).toEqual(['Changed since: 80%', '60% to 40%']);
  });

  it('takes a mix change back to the daily mix, or to the mix that was playing', () => {
    const { apply, obey, server, players, bulk, clock, network } = setUp(2);
    server.mixes = [aMix(), aMix({ id: '32', name: 'Brunch' })];
    server.update(players[1], { mixId: '32', mixName: 'Brunch' });
    apply(LIFT);
    obey({ mixId: '31', mixName: 'Friday Lift' });
    bulk.undo(lastOf(bulk).id);
    clock.advance(100);
    expect(
      network
        .sent('send')
        .slice(2)
        .map(([, { playback }]) => playback.mixId),
    ).toEqual(['auto', '32']);
  });

  it('can be cancelled, and its rest sent', () => {
    const { apply, obey, bulk, clock, statuses } = setUp(6);
    apply(MUTE);
    obey({ muted: true });
    clock.advance(11_000);
    bulk.undo(lastOf(bulk).id);
    clock.advance();
    bulk.cancel();
    clock.advance(100);
    bulk.sendAgain(lastOf(bulk).id, 'unsent');
    clock.advance(100);
    expect([lastOf(bulk).isUndo, statuses()]).toEqual([true, Array(6).fill('accepted')]);
  });
});

describe('without a network', () => {
  it('pauses, spends no player on trying, and goes on by itself', () => {
    const { start, network, clock, bulk, sentTo, statuses } = setUp(10);
    ['send', 'one'].forEach((call) => network.fail(call, 'network'));
    start();
    network.fail('all', 'network');
    clock.advance(120_000);
    expect([sentTo().length, lastOf(bulk).pause, countOf(lastOf(bulk), 'unknown')]).toEqual([
      4,
      'network',
      4,
    ]);
    network.heal();
    clock.advance(6000);
    expect(statuses().slice(4)).toEqual(Array(6).fill('accepted'));
  });

  it('does not blame a player for a list that could not be read', () => {
    const { start, network, clock, obey, statuses } = setUp(1);
    start();
    network.fail('all', 'network');
    clock.advance(700_000);
    expect(statuses()).toEqual(['unknown']);
    network.heal();
    obey({ volume: 60 });
    clock.advance(30_000);
    expect(statuses()).toEqual(['confirmed']);
  });

  it('says that reading the mixes is paused by a rate limit', () => {
    const { get, network, clock, players } = setUp(1);
    network.fail('mixes', 'rate-limited', 1);
    const pauses = [];
    get(ZoneMixes)
      .of(players)
      .subscribe(({ pause }) => pauses.push(pause));
    clock.advance(6000);
    expect([pauses.includes('rate-limit'), pauses.at(-1)]).toEqual([true, null]);
  });
});

describe('the record', () => {
  function interrupted(end) {
    const before = setUp(20);
    before.start();
    before.clock.advance(200);
    end(before);
    before.get(Scope).end();
    return before;
  }

  it.each([
    ['a reload', ({ page }) => page.leaving$.next()],
    ['an expired session', ({ get }) => get(Session).expire()],
  ])('survives %s, and the rest can be sent', (_, end) => {
    const { store } = interrupted(end);
    const { bulk, messages, clock, sentTo } = setUp(20, { store });
    expect(messages()).toEqual([
      '“Set the volume to 60%” was interrupted. It was sent to 8 of 20 rooms',
    ]);
    expect(countOf(lastOf(bulk), 'unknown')).toBe(4);
    bulk.sendAgain(lastOf(bulk).id, 'unsent');
    clock.advance(200);
    expect(sentTo().join()).toBe('13,14,15,16,17,18,19,20');
  });

  it('shows to its own user alone', () => {
    const { store } = interrupted(() => {});
    expect(setUp(20, { store, user: aUser({ id: '8' }) }).bulk.runs$.value).toEqual([]);
  });

  it('is saved at most once a second', () => {
    const { start, store, clock } = setUp(200);
    const write = vi.spyOn(store, 'write');
    start();
    clock.advance(4999);
    expect(write.mock.calls.filter(([name]) => name.startsWith('changes.'))).toHaveLength(5);
  });

  it('keeps the last 20, within 1 MB', () => {
    const { bulk, store, clock, players } = setUp(1);
    const leaveOut = (count) => {
      const player = { ...players[0], foreignId: '2', title: 'x'.repeat(60) };
      bulk.apply(`${count}`, TO_60, Array(count).fill(player));
      clock.advance(1000);
    };
    for (let count = 1; count <= 22; count++) leaveOut(count);
    expect([store.namesUnder('changes.').length, bulk.runs$.value.at(-1).title]).toEqual([20, '3']);
    [5000, 4999, 4998].forEach(leaveOut);
    expect([...store.items.values()].join('').length).toBeLessThan(1_000_000);
    expect(bulk.runs$.value.map(({ title }) => title)).toEqual(['4998', '4999']);
  });

  it('is sent by one tab at a time', () => {
    const first = setUp(400);
    first.start();
    first.clock.advance(1000);
    const second = setUp(400, { store: new MemoryStore(first.store.items), clock: first.clock });
    second.apply(MUTE);
    expect([second.sentTo(), lastOf(second.bulk).isSending]).toEqual([[], true]);
    expect(second.messages()).toEqual(['Another tab is sending a change']);
  });

  it('makes signing out ask first, while it is sending', () => {
    const { start, get, clock } = setUp(1);
    start();
    expect(get(SignOutGuard).objection$.value).toContain('Set the volume to 60%');
    clock.advance(100);
    expect(get(SignOutGuard).objection$.value).toBeNull();
  });
});
