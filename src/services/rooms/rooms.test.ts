import { expect, it, vi } from 'vitest';
import { roomsAt } from '../../domain/rooms/rooms';
import { aPlayer, aTrack, START_S } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import rooms from '../../wiring/features/rooms';
import { Fleet } from '../players/fleet';
import { Rooms } from './rooms';

const MINUTE = 60_000;

function watching(roomCount, fleetSize, fields = {}) {
  const players = Array.from({ length: fleetSize }, (_, index) =>
    aPlayer({
      foreignId: String(index + 1),
      locationId: index < roomCount ? '10' : '11',
      track: aTrack({ durationS: null }),
      ...fields,
    }),
  );
  const app = workspaceWith({ players, isAway: true });
  install(app.container, rooms);
  const service = app.get(Rooms);
  const subscription = service.watch('10').subscribe();
  function readsIn(ms) {
    app.network.calls.length = 0;
    app.clock.advance(ms);
    return { list: app.network.sent('all').length, single: app.network.sent('one').length };
  }
  return { ...app, players, subscription, readsIn, first: service.of(players[0]) };
}

it.each([
  [40, 40, { list: 15, single: 0 }],
  [2, 13, { list: 15, single: 0 }],
  [1, 13, { list: 0, single: 15 }],
  [2, 5000, { list: 0, single: 30 }],
  [40, 2000, { list: 0, single: 40 }],
])('reads %i rooms of %i players the cheaper way', (roomCount, fleetSize, reads) =>
  expect(watching(roomCount, fleetSize).readsIn(5 * MINUTE)).toEqual(reads),
);

it.each([
  [40, 40],
  [2, 100],
])('rests in a hidden tab, and stops with the page: %i of %i', (roomCount, fleetSize) => {
  const { page, readsIn, subscription } = watching(roomCount, fleetSize);
  vi.spyOn(page, 'isVisible').mockReturnValue(false);
  expect(readsIn(5 * MINUTE)).toEqual({ list: 0, single: 0 });
  vi.restoreAllMocks();
  subscription.unsubscribe();
  expect(readsIn(4 * MINUTE)).toEqual({ list: 0, single: 0 });
});

it('looks once when a track ends, and not again for one that is overdue', () => {
  const { readsIn } = watching(1, 100, { track: aTrack({ durationS: 55 }) });
  expect([readsIn(5999).single, readsIn(1).single, readsIn(19_999).single]).toEqual([0, 1, 0]);
});

it('reads only the room that has a command quickly', () => {
  const { first, readsIn } = watching(40, 40);
  first.watched$.subscribe();
  first.expectChangeOf();
  expect(readsIn(6000)).toEqual({ list: 0, single: 3 });
});

it('waits as long as the server asks', () => {
  const { network, readsIn } = watching(40, 40);
  network.fail('all', 'rate-limited', Infinity, { retryAfterMs: 2 * MINUTE });
  expect(readsIn(2 * MINUTE).list).toBe(1);
});

it('says that a room is out of date until it is read again, and drops one that has gone', () => {
  const { network, first, readsIn, server, get } = watching(2, 100);
  network.fail('one', 'network');
  expect(readsIn(MINUTE).single).toBe(6);
  expect(first.state$.value.failure.kind).toBe('network');
  network.heal();
  readsIn(20_000);
  expect(first.state$.value.failure).toBeNull();
  server.players = server.players.slice(1);
  readsIn(20_000);
  expect([get(Fleet).state$.value.players.length, readsIn(MINUTE).single]).toEqual([99, 3]);
});

it('lets no slow list bring back a skipped track', () => {
  const { network, server, players, first, get, clock } = watching(2, 2);
  network.delay('all', 3000);
  get(Fleet).reload();
  server.update(players[0], { track: aTrack({ id: '901', startedAtS: START_S }) });
  first.refresh();
  clock.advance(3000);
  expect(first.state$.value.player.track.id).toBe('901');
});

it('tells apart the players of one zone', () => {
  const players = [
    aPlayer(),
    aPlayer({ foreignId: '2' }),
    aPlayer({ typeId: 3 }),
    aPlayer({ zoneName: '', title: 'Quay - Bar' }),
  ];
  expect(roomsAt('10', players).map(({ name }) => name)).toEqual([
    'Bar',
    'Dining room (Mobile)',
    'Dining room (Music box 1)',
    'Dining room (Music box 2)',
  ]);
});
