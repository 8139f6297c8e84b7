import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSettled } from '../../domain/board/bulk-run';
import { isCarriedOut } from '../../domain/playback/command';
import { PlaybackApi } from '../../ports/playback-api';
import { aPlayer } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { FakeClock } from '../../testing/fake-clock';
import { holdsForAll } from '../../testing/properties';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';

const IDS = ['1', '2', '3', '4', '5', '6'];
const ACTIONS = [
  { kind: 'volume', percent: 60 },
  { kind: 'volume', percent: 80 },
  { kind: 'mute', muted: true },
  { kind: 'mute', muted: false },
];
/** No action sets these, so they can only be somebody else's. */
const BY_HAND = [12, 100];

/** Players that act only when told to, somebody else at their controls, and a tab that reloads. */
class Chain {
  store = new MemoryStore();
  clock = new FakeClock();
  players = IDS.map((foreignId) => aPlayer({ foreignId }));
  backlog = [];
  /** By player: each state that it has truly been in, and until when. */
  history = new Map(IDS.map((id) => [id, []]));
  overwritten = [];

  constructor() {
    this.open();
  }

  open() {
    const { store, clock, players } = this;
    this.tab = workspaceWith({ store, clock, players });
    const api = this.tab.get(PlaybackApi);
    const { send } = api;
    api.send = (player, command, options) => {
      const isUndo = this.bulk.runs$.value.find(({ isSending }) => isSending)?.isUndo;
      if (isUndo && command.kind === 'volume')
        expect(this.overwritten, 'undone over a change by hand').not.toContain(player.foreignId);
      this.backlog.push([player.foreignId, command]);
      return send(player, command, options);
    };
    this.tab.network.delay('send', 300);
    install(this.tab.container, board);
    this.bulk = this.tab.get(Bulk);
  }

  change(id, changes) {
    const player = this.players.find(({ foreignId }) => foreignId === id);
    this.history.get(id).push({ player, untilMs: this.clock.now() });
    this.tab.server.update(player, changes);
    this.players = this.tab.server.players;
  }

  /** Those whose change by hand the undo can see: it is on show, and nothing of ours is behind it. */
  beginUndo(run) {
    const isByHand = ({ foreignId, volume }) =>
      BY_HAND.includes(volume) &&
      run.items.every(
        ({ player, before }) => player.foreignId !== foreignId || before.volume !== volume,
      );
    if (!this.bulk.runs$.value.some(({ isSending }) => isSending))
      this.overwritten = this.players.filter(isByHand).map(({ foreignId }) => foreignId);
  }

  hasShown({ player: { foreignId }, command }, sinceMs) {
    const states = this.history
      .get(foreignId)
      .filter(({ untilMs }) => untilMs >= sinceMs)
      .map(({ player }) => player);
    return [...states, this.players.find((player) => player.foreignId === foreignId)].some(
      (player) => isCarriedOut(command, player, {}),
    );
  }
}

const step = (name, values, run) =>
  fc.constantFrom(...values).map((value) => ({
    run: (chain) => run(chain, value),
    toString: () => `${name} ${JSON.stringify(value)}`,
  }));
const onLast = (name, values, run) =>
  step(
    name,
    values,
    (chain, value) => chain.bulk.run$.value && run(chain, chain.bulk.run$.value, value),
  );

const anyStep = fc.oneof(
  step('apply', ACTIONS, ({ bulk, players }, action) => bulk.apply('Change', action, players)),
  onLast('undo', [null], (chain, run) => {
    chain.beginUndo(run);
    chain.bulk.undo(run.id);
  }),
  onLast('send again', ['failed', 'unsent', 'left-out'], (chain, run, which) => {
    chain.beginUndo(run);
    chain.bulk.sendAgain(run.id, which);
  }),
  step('cancel', [null], ({ bulk }) => bulk.cancel()),
  step('players obey', [1, 3, 99], (chain, count) => {
    for (const [id, { percent, muted }] of chain.backlog.splice(0, count))
      chain.change(id, percent ? { volume: percent } : { muted });
  }),
  step(
    'by hand',
    IDS.flatMap((id) => BY_HAND.map((volume) => [id, volume])),
    (chain, [id, volume]) => chain.change(id, { volume }),
  ),
  step(
    'fail twice',
    [
      ['send', 'server'],
      ['send', 'network'],
      ['all', 'network'],
    ],
    ({ tab }, [call, kind]) => tab.network.fail(call, kind, 2),
  ),
  step('wait', [300, 1000, 11_000, 700_000], ({ clock }, ms) => clock.advance(ms)),
  step('reload', [null], (chain) => {
    const shape = () =>
      chain.bulk.runs$.value.map(({ id, items }) => [
        id,
        items.map(({ before, command }) => [before, command]),
      ]);
    const before = shape();
    chain.tab.page.leaving$.next();
    chain.tab.get(Scope).end();
    chain.open();
    expect(shape(), 'the records after a reload').toEqual(before);
  }),
);

it('claims only what happened, through slow players, other people’s changes and reloads', () => {
  holdsForAll(
    fc.property(fc.array(anyStep, { maxLength: 40, size: 'max' }), (steps) => {
      const chain = new Chain();
      for (const { run } of steps) {
        run(chain);
        chain.clock.advance();
        for (const { items, startedAtMs, isUndo } of chain.bulk.runs$.value) {
          if (!isUndo)
            expect(items, 'every chosen player is in the report').toHaveLength(IDS.length);
          // Runs that begin at one instant are stamped a millisecond apart.
          const untrue = items.filter(
            (item) =>
              item.status === 'confirmed' && !chain.hasShown(item, startedAtMs - steps.length),
          );
          expect(untrue, 'confirmed, and never shown').toEqual([]);
        }
      }
      chain.tab.network.heal();
      chain.clock.advance(1_300_000);
      expect(chain.bulk.runs$.value.filter((run) => run.isSending || !isSettled(run))).toEqual([]);
    }),
    Number(process.env.MODEL_RUNS ?? 200),
  );
});
