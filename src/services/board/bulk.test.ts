import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Volume } from '../playback/volume';
import { Bulk } from './bulk';
import { ZoneMixes } from './zone-mixes';

const TO_60 = { kind: 'volume', percent: 60 };

function setUp(count) {
  const players = Array.from({ length: count }, (_, index) =>
    aPlayer({ foreignId: `${index + 1}` }),
  );
  const app = workspaceWith({ players });
  install(app.container, board);
  app.network.delay('send', 100);
  const bulk = app.get(Bulk);
  return {
    ...app,
    bulk,
    players,
    start: () =>
      bulk.start(
        'Set the volume to 60%',
        players.map((player) => ({ player, command: TO_60 })),
      ),
    statuses: () => bulk.run$.value.items.map(({ status }) => status),
    sentTo: () => app.network.sent('send').map(([player]) => player.foreignId),
  };
}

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
  expect(messages()).toEqual(['Set the volume to 60%: 2 of 3 players confirmed']);
  expect(new Set(network.sent('one').map(([player]) => player.foreignId))).toEqual(new Set(['1']));
  expect(network.sent('all').length).toBeLessThan(20);
});

it('pauses every lane for a 429, then sends the refused command again', () => {
  const { start, clock, network, sentTo, bulk } = setUp(8);
  network.fail('send', 'rate-limited', 1, { retryAfterMs: 7000 });
  start();
  clock.advance(100 + 6999);
  expect([sentTo().length, bulk.run$.value.isPaused]).toEqual([4, true]);
  clock.advance(1000);
  expect(sentTo().sort().join('')).toBe('112345678');
  expect(bulk.run$.value.isPaused).toBe(false);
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
  bulk.retryFailed();
  clock.advance(100);
  expect([sentTo().join(''), statuses()[0]]).toEqual(['1231', 'accepted']);
});

it('asks the list about a command whose answer was lost, before offering it again', () => {
  const { start, clock, network, server, players, bulk, sentTo, statuses } = setUp(2);
  network.fail('send', 'network', 2);
  start();
  clock.advance(100);
  bulk.retryFailed();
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
  bulk.undo();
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
