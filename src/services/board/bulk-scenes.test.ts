import { describe, expect, it } from 'vitest';
import { detailOf } from '../../domain/board/bulk-report';
import { sceneOf } from '../../domain/board/scene';
import { packRun, unpackRun } from '../../domain/board/stored-run';
import { canUndo } from '../../domain/board/undo-progress';
import { aPlayer } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';

const LIFT = { mixId: '31', mixName: 'Friday Lift' };
const room = (foreignId, fields) => aPlayer({ foreignId, ...fields });

function setUp(players, setup = {}) {
  const app = workspaceWith({ players, ...setup });
  install(app.container, board);
  const bulk = app.get(Bulk);
  return {
    ...app,
    bulk,
    lines: () => bulk.run$.value.items.map((item) => `${item.player.foreignId} ${detailOf(item)}`),
    sent: () =>
      app.network
        .sent('send')
        .map(([{ foreignId }, command]) => [foreignId, command.percent ?? command.playback.mixId]),
  };
}

describe('a scene', () => {
  const party = sceneOf('Party', '10', true, [
    room('1', { volume: 72, ...LIFT }),
    room('2', { volume: 40 }),
    room('3', { volume: 60 }),
    room('4', { volume: 60 }),
  ]);
  const now = [room('1'), room('2', LIFT), room('3', { lastCheckin: null })];

  function applied(prepare = () => {}) {
    const app = setUp(now);
    prepare(app);
    app.bulk.applyScene(party);
    app.clock.advance(1000);
    return app;
  }

  it('sets what differs, and says why the rest is left out', () => {
    const { lines, sent, network } = applied();
    expect(sent()).toEqual([
      ['1', '31'],
      ['1', 72],
      ['2', 'auto'],
    ]);
    expect(network.sent('send')[0][1].playback.loop).toBe(true);
    expect(network.sent('mixes')).toHaveLength(1);
    expect(lines()).toEqual([
      '1 Mix: Daily Playlists to Friday Lift',
      '1 Volume: 40% to 72%',
      '2 Mix: Friday Lift to Daily Playlists',
      '2 Volume: Already set',
      '3 Mix: Offline',
      '3 Volume: Offline',
      '4 Mix: Missing from your account',
      '4 Volume: Missing from your account',
    ]);
  });

  it('sends nothing at a second tap', () => {
    const { bulk, clock, sent } = applied();
    bulk.applyScene(party);
    clock.advance(1000);
    expect(sent()).toHaveLength(3);
  });

  it('keeps its record at a tap that has nothing to send, and tells of a mute', () => {
    const { bulk, clock, toasts } = setUp([room('1', { muted: true })]);
    const louder = sceneOf('Louder', '10', false, [room('1', { volume: 72 })]);
    [1, 2].forEach(() => (bulk.applyScene(louder), clock.advance(1000)));
    expect(bulk.runs$.value.map((run, _, runs) => canUndo(run, runs))).toEqual([true]);
    expect(toasts).toMatchObject([
      {
        message: 'Louder: nothing to change',
        details: [expect.any(String), '1 room is still muted'],
      },
    ]);
  });

  it('is no success where it reaches no room', () => {
    const { bulk, clock, toasts } = setUp([room('1', { lastCheckin: null })]);
    bulk.applyScene(sceneOf('Party', '10', false, [room('1')]));
    clock.advance(1000);
    expect(toasts).toMatchObject([{ tone: 'info', details: ['Store 1: Offline'] }]);
  });

  it('is confirmed and undone setting by setting', () => {
    const { bulk, server, clock, sent, messages } = applied();
    server.update(now[0], { volume: 72, ...LIFT });
    server.update(now[1], { mixId: null, mixName: '' });
    clock.advance(10_000);
    expect(messages()).toEqual([
      'Party: Store 1 and Store 2 changed. Store 3 and Store 4 were left out',
    ]);
    server.update(now[0], { volume: 20 });
    bulk.undo(bulk.run$.value.id);
    clock.advance(1000);
    expect(sent().slice(3)).toEqual([
      ['1', 'auto'],
      ['2', '31'],
    ]);
  });

  it('retries the one setting that failed, after a reload too', () => {
    const first = applied(({ network }) => network.fail('send', 'refused', 1));
    first.get(Scope).end();
    const { bulk, clock, sent, lines } = setUp(now, { store: first.store, clock: first.clock });
    bulk.sendAgain(bulk.run$.value.id, 'failed');
    clock.advance(1000);
    expect(sent()).toEqual([['1', '31']]);
    expect(lines()[1]).toBe('1 Volume: 40% to 72%');
  });
});

describe('bringing into range', () => {
  it('moves each player to the nearest step inside, going by the fresh list', () => {
    const players = [10, 61, 95, 95, 0].map((volume, index) => room(String(index + 1), { volume }));
    const { bulk, server, clock, sent, lines } = setUp(players);
    server.update(players[3], { volume: 50 });
    server.update(players[4], { muted: true });
    bulk.apply('Range', { kind: 'range', min: 41, max: 60 }, players);
    clock.advance(1000);
    expect(sent()).toEqual([
      ['1', 44],
      ['2', 60],
      ['3', 60],
    ]);
    expect(lines().slice(3)).toEqual(['4 Already set', '5 Muted, or volume not known']);
    expect(unpackRun(packRun(bulk.run$.value)).action).toEqual({ kind: 'range', min: 41, max: 60 });
  });

  it('leaves out a player that has no step there', () => {
    const { bulk, clock, lines } = setUp([room('1')]);
    bulk.apply('Range', { kind: 'range', min: 61, max: 63 }, [room('1')]);
    clock.advance(1000);
    expect(lines()).toEqual(['1 No volume fits the range']);
  });
});
