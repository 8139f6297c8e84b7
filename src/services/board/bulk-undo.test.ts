import { describe, expect, it } from 'vitest';
import { detailOf, groupLabelOf } from '../../domain/board/bulk-report';
import { itemsToSendAgain } from '../../domain/board/bulk-retry';
import { summaryOf } from '../../domain/board/bulk-summary';
import { sceneOf } from '../../domain/board/scene';
import { aMix, aPlayer, START_S } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Fleet } from '../players/fleet';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';

const volume = (percent) => ({ kind: 'volume', percent });
const mix = (name, duration, shuffle = false) => ({ kind: 'mix', name, duration, shuffle });
const LIFT = { mixId: '31', mixName: 'Friday Lift' };
const BRUNCH = { mixId: '32', mixName: 'Brunch' };
const OFFLINE = { lastCheckin: null };
const ONLINE = { lastCheckin: START_S };

function setUp(reports = [{}], setup = {}) {
  const players = reports.map((report, index) => aPlayer({ ...report, foreignId: `${index + 1}` }));
  const app = workspaceWith({ players, ...setup });
  const { server, clock, network, store } = app;
  server.mixes = [aMix({ durationS: 5 * 3600 }), aMix({ id: '32', name: 'Brunch' })];
  install(app.container, board);
  const bulk = app.get(Bulk);
  const started = (start) => {
    start();
    clock.advance(100);
    return bulk.run$.value?.id;
  };
  return {
    ...app,
    bulk,
    apply: (action) => started(() => bulk.apply('Change', action, players)),
    applyScene: (scene) => started(() => bulk.applyScene(scene)),
    undo: (id) => started(() => bulk.undo(id)),
    again: (id, which) => started(() => bulk.sendAgain(id, which)),
    /** The players report so, or only the one with this id, and the list is read. */
    report(changes, id?) {
      for (const player of players)
        if (!id || player.foreignId === id) server.update(player, changes);
      clock.advance(30_000);
    },
    reload() {
      app.page.leaving$.next();
      app.get(Scope).end();
      return setUp(server.players, { store, clock });
    },
    sent: () =>
      network
        .sent('send')
        .map(([{ foreignId }, command]) => [foreignId, command.playback ?? command.percent]),
    lines: (id) => bulk.runs$.value.find((run) => run.id === id).items.map(detailOf),
    labels: () => bulk.run$.value.items.map(groupLabelOf),
  };
}

describe('an undo', () => {
  it.each([
    ['had confirmed it', { volume: 20 }],
    ['had yet to show it', {}],
  ])('that sent nothing can be tried again, where the player %s', (_, shown) => {
    const { apply, undo, report, sent } = setUp();
    const first = apply(volume(20));
    report(shown);
    const second = apply(volume(92));
    report({ volume: 92 });
    undo(first);
    expect(sent()).toHaveLength(2);
    undo(second);
    report({ volume: 20 });
    undo(first);
    expect(sent().slice(2)).toEqual([
      ['1', 20],
      ['1', 40],
    ]);
  });

  it('goes, the second time, only to those that the first did not restore', () => {
    const { apply, undo, report, network, sent } = setUp([{}, {}]);
    const id = apply(volume(60));
    report({ volume: 60 });
    network.fail('send', 'refused', 1);
    undo(id);
    undo(id);
    undo(id);
    expect(sent().slice(2)).toEqual([
      ['1', 40],
      ['2', 40],
      ['1', 40],
    ]);
  });

  it('is not confirmed by a player that never changed', () => {
    const { apply, undo, report, bulk, labels, toasts } = setUp();
    undo(apply(volume(60)));
    report({});
    expect(labels()).toEqual(['No change seen on the player']);
    expect(summaryOf(bulk.run$.value)).toBe('Undo: Change. No change was seen in Store 1');
    expect(toasts.map(({ tone }) => tone)).not.toContain('success');
  });

  it('waits again for a slow player that carries the change out after all', () => {
    const { apply, undo, report, clock, get, labels, bulk } = setUp();
    undo(apply(volume(60)));
    report({});
    report({ volume: 60 });
    get(Fleet).reload();
    clock.advance();
    expect(labels()).toEqual(['Sent, waiting for the player']);
    report({ volume: 40 });
    expect([labels(), bulk.run$.value.isUndo]).toEqual([['Confirmed by the player'], true]);
  });

  it('does not take a later change for that slow player', () => {
    const { apply, undo, report, bulk } = setUp();
    undo(apply(volume(60)));
    report({});
    apply(volume(60));
    report({ volume: 60 });
    expect(bulk.runs$.value.map(({ items }) => items[0].status)).toEqual([
      'confirmed',
      'unchanged',
      'replaced',
    ]);
  });

  it('does not turn up a player that somebody silenced while the change was pending', () => {
    const { apply, undo, report, lines } = setUp();
    const id = apply(volume(60));
    report({ volume: 0 });
    expect(lines(undo(id))).toEqual(['Changed since: 0%']);
  });

  it('stays failed when it was refused, though the player checks in as it was', () => {
    const { apply, undo, report, network, labels } = setUp();
    const id = apply(volume(60));
    network.fail('send', 'refused', 1);
    undo(id);
    report({});
    expect(labels()).toEqual(['Failed']);
  });
});

describe('an earlier mix', () => {
  function replaced(duration, shuffle = false) {
    const first = setUp();
    first.apply(mix('Friday Lift', duration, shuffle));
    first.report(LIFT);
    const id = first.apply(mix('Brunch', 'Loop Forever'));
    first.report(BRUNCH);
    return { ...first.reload(), id };
  }

  it('comes back looping and shuffled, after a reload too', () => {
    const { undo, id, sent } = replaced('Loop Forever', true);
    undo(id);
    expect(sent()).toMatchObject([['1', { mixId: '31', loop: true, durationS: 0, shuffle: true }]]);
  });

  it('comes back until the end that it had', () => {
    const { undo, id, sent, clock } = replaced('1 hour');
    clock.advance((START_S + 1200) * 1000 - clock.now());
    undo(id);
    expect(sent()).toMatchObject([['1', { mixId: '31', loop: false, durationS: 2400 }]]);
  });

  it('gives way to the daily playlists once that end has passed', () => {
    const { undo, id, sent, clock } = replaced('1 hour');
    clock.advance(3_600_000);
    undo(id);
    expect(sent()).toMatchObject([['1', { mixId: 'auto' }]]);
  });

  it('keeps that end when the undo is tried again, on a player that was offline', () => {
    const { undo, again, id, sent, clock, report, lines } = replaced('1 hour');
    report(OFFLINE);
    const undoId = undo(id);
    expect(lines(undoId)).toEqual(['Offline']);
    report(ONLINE);
    clock.advance((START_S + 3000) * 1000 - clock.now());
    again(undoId, 'left-out');
    expect(sent()).toMatchObject([['1', { mixId: '31', durationS: 600 }]]);
  });

  it('loops again where only its length was changed', () => {
    const { apply, report, undo, sent } = setUp();
    apply(mix('Friday Lift', 'Loop Forever'));
    report(LIFT);
    const id = apply(mix('Friday Lift', '1 hour'));
    undo(id);
    undo(id);
    expect(sent().slice(2)).toMatchObject([['1', { mixId: '31', loop: true }]]);
  });

  it('is awaited again where a slow player leaves it after the undo', () => {
    const { apply, report, undo, get, clock, labels } = setUp([BRUNCH]);
    undo(apply(mix('Friday Lift', '1 hour')));
    expect(labels()).toEqual(['Sent, but cannot be confirmed']);
    report(LIFT);
    get(Fleet).reload();
    clock.advance();
    expect(labels()).toEqual(['Sent, waiting for the player']);
    report(BRUNCH);
    expect(labels()).toEqual(['Confirmed by the player']);
  });

  it.each(['Loop Forever', '2 hours'])(
    'is left alone where the new mix has been set to %s since',
    (duration) => {
      const { apply, report, undo, lines } = setUp();
      const id = apply(mix('Friday Lift', '1 hour'));
      report(LIFT);
      apply(mix('Friday Lift', duration));
      expect(lines(undo(id))).toEqual(['Changed since: Friday Lift']);
    },
  );
});

describe.each(['failed', 'left-out', 'unsent'])('sending the %s again', (which) => {
  /** A change to 60% that reaches the first four players and misses the fifth. */
  function missed() {
    const app = setUp([{}, {}, {}, {}, which === 'left-out' ? OFFLINE : {}]);
    app.network.delay('send', 100);
    app.bulk.apply('Change', volume(60), app.server.players);
    app.clock.advance();
    if (which === 'unsent') app.bulk.cancel();
    if (which === 'failed') app.network.fail('send', 'refused', 1);
    app.clock.advance(200);
    ['1', '2', '3', '4'].forEach((id) => app.report({ volume: 60 }, id));
    app.report(ONLINE);
    const { id: runId } = app.bulk.run$.value;
    const sentAgain = () => {
      const count = app.sent().length;
      app.again(runId, which);
      return app.sent().slice(count);
    };
    return { ...app, id: runId, sentAgain };
  }

  it('reaches a player that is as it was', () => {
    expect(missed().sentAgain()).toEqual([['5', 60]]);
  });

  it('leaves out a player that somebody has set since', () => {
    const { report, sentAgain, lines, id } = missed();
    report({ volume: 20 }, '5');
    expect([sentAgain(), lines(id)[4]]).toEqual([[], 'Changed since: 20%']);
  });

  it('leaves out a player that a later change wants as it is', () => {
    const { apply, report, sentAgain, lines, id } = missed();
    apply(volume(40));
    report({ volume: 40 });
    expect([sentAgain(), lines(id)[4]]).toEqual([[], 'In a later change']);
  });

  it('goes on past a later change of another setting', () => {
    const { apply, report, sentAgain } = missed();
    apply({ kind: 'mute', muted: true });
    report({ muted: true });
    expect(sentAgain()).toEqual([['5', 60]]);
  });

  it('sends nothing of a change that was undone', () => {
    const { undo, report, sentAgain, id } = missed();
    undo(id);
    report({ volume: 40 });
    expect(sentAgain()).toEqual([]);
  });
});

it.each([
  ['is offline', OFFLINE, 'No response in 10 minutes'],
  ['shows it by now', { volume: 60 }, 'Sent, but cannot be confirmed'],
])('keeps the Undo of a silent player that %s when it is tried again', (_, state, label) => {
  const { apply, again, undo, report, clock, labels, sent } = setUp();
  const id = apply(volume(60));
  clock.advance(3_600_000);
  report(state);
  again(id, 'failed');
  expect(labels()).toEqual([label]);
  report({ ...ONLINE, volume: 60 });
  undo(id);
  expect(sent().slice(1)).toEqual([['1', 40]]);
});

describe('a repeating scene', () => {
  const party = sceneOf('Party', '10', true, [aPlayer(LIFT)]);

  it('makes a timed mix repeat, once', () => {
    const { apply, applyScene, report, sent, messages } = setUp();
    apply(mix('Friday Lift', '1 hour'));
    report(LIFT);
    applyScene(party);
    expect(sent().slice(1)).toMatchObject([['1', { mixId: '31', loop: true }]]);
    applyScene(party);
    expect([sent().length, messages().at(-1)]).toEqual([2, 'Party: nothing to change']);
  });

  it('does not blame a player that was still on its way to the timed mix', () => {
    const { apply, applyScene, report, labels, clock } = setUp();
    apply(mix('Friday Lift', '1 hour'));
    applyScene(party);
    report(LIFT);
    clock.advance(700_000);
    expect(labels()[0]).toBe('Sent, but cannot be confirmed');
  });

  it('does not count on a mix that was started elsewhere to repeat', () => {
    const { applyScene, sent } = setUp([LIFT]);
    applyScene(party);
    expect(sent()).toMatchObject([['1', { mixId: '31', loop: true }]]);
  });
});

it('is not confirmed after a reload by a player that was so before, and was sent nothing', () => {
  const app = setUp([{}, {}, {}, {}, {}]);
  app.apply({ kind: 'mute', muted: true });
  app.network.delay('send', 1000);
  app.apply({ kind: 'mute', muted: false });
  const { report, labels } = app.reload();
  report({});
  expect(labels().at(-1)).toBe('Not sent');
});

it('brings no player at volume 0 into range', () => {
  const { apply, sent, lines, bulk } = setUp([{ volume: 0 }, { volume: 8 }]);
  const id = apply({ kind: 'range', min: 40, max: 80 });
  expect([sent(), lines(id)[0]]).toEqual([[['2', 40]], 'Volume is 0']);
  expect(itemsToSendAgain(bulk.run$.value, 'left-out', [])).toEqual([]);
});
