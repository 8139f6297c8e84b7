import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSettled, wasSent } from '../../domain/board/bulk-run';
import { undoGuessOf } from '../../domain/board/bulk-undo';
import { sceneOf } from '../../domain/board/scene';
import { canUndo, undoLabelOf } from '../../domain/board/undo-progress';
import { effectOf, isCarriedOut } from '../../domain/playback/command';
import { PlaybackApi } from '../../ports/playback-api';
import { aMix, aPlayer, START_S } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { FakeClock } from '../../testing/fake-clock';
import { holdsForAll, modelRuns } from '../../testing/properties';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';

const IDS = ['1', '2', '3', '4', '5', '6'];
const MIXES = [aMix({ durationS: 5 * 3600 }), aMix({ id: '32', name: 'Brunch' })];
const LIFT = { mixId: '31', mixName: 'Friday Lift' };
const LEVELS = [
  { kind: 'volume', percent: 60 },
  { kind: 'volume', percent: 80 },
  { kind: 'mute', muted: true },
  { kind: 'mute', muted: false },
  { kind: 'range', min: 48, max: 72 },
];
const MUSIC = [
  { kind: 'daily' },
  ...MIXES.flatMap(({ name }) =>
    ['1 hour', 'Loop Forever'].map((duration) => ({ kind: 'mix', name, duration, shuffle: false })),
  ),
];
const PARTY = sceneOf(
  'Party',
  '10',
  true,
  IDS.slice(0, 2).map((foreignId) => aPlayer({ foreignId, ...LIFT, volume: 0 })),
);
/** No action sets these, so they can only be somebody else's. */
const BY_HAND = [0, 12, 100];
const FIELDS = { volume: 'volume', mute: 'muted', mix: 'mixId' };
/** An undo is planned some moments before it is sent, and may wait for the network. */
const QUEUE_S = 60;

const itemOf = (run, id, kind) =>
  run.items.find(
    ({ player, command }) => player.foreignId === id && (command?.kind ?? kind) === kind,
  );

/** Players that act only when told to, somebody else at their controls, and a tab that reloads. */
class Chain {
  store = new MemoryStore();
  clock = new FakeClock();
  players = IDS.map((foreignId) => aPlayer({ foreignId }));
  backlog = [];
  /** Every command that left the browser. */
  told = [];
  /** By player: each state that it has truly been in, and until when. */
  history = new Map(IDS.map((id) => [id, []]));
  /** What the user last asked for, with the players and the records as they were then. */
  request = null;
  /** By record: the players as it found them. */
  found = new Map();
  /** Collected, as an error thrown while sending would pass for a failed command. */
  faults = [];

  constructor() {
    this.open();
  }

  open() {
    const { store, clock, players } = this;
    this.tab = workspaceWith({ store, clock, players });
    this.tab.server.mixes = MIXES;
    const api = this.tab.get(PlaybackApi);
    const { send } = api;
    api.send = (player, command, options) => {
      const id = player.foreignId;
      const broken = Object.keys(NEVER_SENT).filter((name) => NEVER_SENT[name](this, id, command));
      this.faults.push(...broken.map((name) => `${name}: player ${id}`));
      this.backlog.push([id, command]);
      this.told.push({ id, command, atMs: clock.now() });
      return send(player, command, options);
    };
    this.tab.network.delay('send', 300);
    install(this.tab.container, board);
    this.bulk = this.tab.get(Bulk);
    this.bulk.started$.subscribe((id) => this.found.set(id, this.found.get(id) ?? this.players));
  }

  get runs() {
    return this.bulk.runs$.value;
  }

  change(id, changes) {
    this.history.get(id).push({ player: this.statesOf(id).at(-1), untilMs: this.clock.now() });
    this.tab.server.update({ typeId: 1, foreignId: id }, changes);
    this.players = this.tab.server.players;
  }

  obey(count) {
    for (const [id, command] of this.backlog.splice(0, count)) this.change(id, effectOf(command));
  }

  ask(request, start) {
    if (!this.runs.some(({ isSending }) => isSending) && !this.bulk.planning$.value)
      this.request = { ...request, players: this.players, runs: this.runs };
    start();
  }

  /** Oldest first. */
  statesOf(id, sinceMs = 0) {
    const earlier = this.history.get(id).filter(({ untilMs }) => untilMs >= sinceMs);
    return [...earlier.map(({ player }) => player), this.players[IDS.indexOf(id)]];
  }

  /** Runs that begin at one instant are stamped a millisecond apart. */
  statesSince({ startedAtMs }, { player }) {
    return this.statesOf(player.foreignId, startedAtMs - 100);
  }

  mixesTold(id) {
    return this.told
      .filter((told) => told.id === id && told.command.kind === 'mix')
      .map(({ command: { playback }, atMs }) => ({
        ...playback,
        endS: atMs / 1000 + playback.durationS,
      }));
  }
}

const NEVER_SENT = {
  'over a change by hand'({ request: { verb, run, players }, found }, id, { kind }) {
    if (verb === 'apply' || kind !== 'volume') return false;
    // An unmute also turns up a player that went to zero when it was muted.
    if (!itemOf(run, id, kind)) return false;
    const { volume } = players[IDS.indexOf(id)];
    const { before, command } = itemOf(run, id, kind);
    const known = [before.volume, command?.percent, found.get(run.id)[IDS.indexOf(id)].volume];
    return BY_HAND.includes(volume) && !known.includes(volume);
  },
  'again after its undo': ({ request: { verb, run, runs } }) =>
    verb === 'again' && runs.some(({ undoOf }) => undoOf === run.id),
  'again over a later change': ({ request: { verb, run, runs } }, id, { kind }) =>
    verb === 'again' &&
    runs.some(
      ({ startedAtMs, items }) =>
        startedAtMs > run.startedAtMs &&
        items.some(
          (item) => item.player.foreignId === id && item.command?.kind === kind && wasSent(item),
        ),
    ),
  'a mix on other terms than it had, unannounced'(chain, id, { kind, playback }) {
    const { verb, run } = chain.request;
    if (verb !== 'undo' || kind !== 'mix' || playback.mixId === 'auto') return false;
    if (undoGuessOf([itemOf(run, id, kind)])) return false;
    const endS = chain.clock.now() / 1000 + playback.durationS;
    return !chain
      .mixesTold(id)
      .some(
        (old) =>
          old.mixId === playback.mixId &&
          old.loop === playback.loop &&
          (old.loop || Math.abs(old.endS - endS) < QUEUE_S),
      );
  },
};

function checkRecords(chain) {
  expect(chain.faults, 'sent').toEqual([]);
  for (const run of chain.runs) {
    if (run.action && run.action.kind !== 'scene')
      expect(run.items, 'every chosen player is in the report').toHaveLength(IDS.length);

    const unmoved = run.items.filter((item) => {
      if (item.status !== 'confirmed') return false;
      const shown = chain.statesSince(run, item).map((so) => isCarriedOut(item.command, so, {}));
      return !shown.includes(false) || shown.lastIndexOf(true) < shown.indexOf(false);
    });
    expect(unmoved, 'confirmed by a player that never went there').toEqual([]);

    const undos = chain.runs.filter(({ undoOf }) => undoOf === run.id);
    const isBack = (item) => {
      const field = FIELDS[item.command.kind];
      const values = [item.before[field], ...(item.earlierMix?.endsAtMs ? [null] : [])];
      return chain.statesSince(undos.at(-1), item).some((so) => values.includes(so[field]));
    };
    const label = undoLabelOf(run, chain.runs);
    const notBack = undos.length ? run.items.filter((item) => wasSent(item) && !isBack(item)) : [];
    if (label === 'Undone') expect(notBack, 'undone, and never back').toEqual([]);
    const tries = undos.flatMap(({ items }) => items);
    const isFinal = (item) => wasSent(item) || item.reason === 'no-way-back';
    if (notBack.length && undos.every(isSettled) && !tries.some(isFinal))
      expect(canUndo(run, chain.runs), 'its Undo, after one that sent nothing').toBe(true);
  }
}

const step = (name, values, run) =>
  fc.constantFrom(...values).map((value) => ({
    run: (chain) => run(chain, value),
    toString: () => `${name} ${JSON.stringify(value)}`,
  }));
const pairs = (firsts, seconds) => firsts.flatMap((a) => seconds.map((b) => [a, b]));
/** On one of the last few records, counted from the newest. */
const onRecent = (name, values, run) =>
  step(
    name,
    pairs([0, 0, 1, 2], values),
    (chain, [age, value]) => chain.runs[age] && run(chain, chain.runs[age], value),
  );

/** A whole change in one step, since chance alone seldom finishes two and then goes back to one. */
const finished = (actions) =>
  step(
    'finish',
    pairs(actions, ['obeyed', 'obeyed', 'ignored', 'refused']),
    (chain, [action, fate]) => {
      if (fate === 'refused') chain.tab.network.fail('send', 'refused', 2);
      chain.ask({ verb: 'apply' }, () => chain.bulk.apply('Change', action, chain.players));
      chain.clock.advance(1000);
      if (fate === 'obeyed') chain.obey(Infinity);
      chain.clock.advance(fate === 'obeyed' ? 11_000 : 700_000);
    },
  );

const stepsWith = (actions) => [
  { arbitrary: finished(actions), weight: 2 },
  step('apply', actions, (chain, action) =>
    chain.ask({ verb: 'apply' }, () => chain.bulk.apply('Change', action, chain.players)),
  ),
  step('apply and close', actions, ({ bulk, players, clock }, action) => {
    const close = bulk.watchPlanning();
    bulk.apply('Closed', action, players);
    close();
    clock.advance();
    expect(bulk.runs$.value.map(({ title }) => title)).not.toContain('Closed');
  }),
  onRecent('undo', [null], (chain, run) =>
    chain.ask({ verb: 'undo', run }, () => chain.bulk.undo(run.id)),
  ),
  onRecent('send again', ['failed', 'unsent', 'left-out'], (chain, run, which) =>
    chain.ask({ verb: 'again', run }, () => chain.bulk.sendAgain(run.id, which)),
  ),
  step('cancel', [null], ({ bulk }) => bulk.cancel()),
  step('players obey', [1, 3, 99], (chain, count) => chain.obey(count)),
  step('check in', pairs(IDS, [null, START_S]), (chain, [id, lastCheckin]) =>
    chain.change(id, { lastCheckin }),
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
    // An undo's `before` follows a slow player, so the list that a reload reads can change it.
    const shape = () =>
      chain.runs.map(({ id, undoOf, items }) => [
        id,
        undoOf,
        items.map(({ before, earlierMix, command }) => [undoOf ?? before, earlierMix, command]),
      ]);
    const before = shape();
    chain.tab.page.leaving$.next();
    chain.tab.get(Scope).end();
    chain.open();
    expect(shape(), 'the records after a reload').toEqual(before);
  }),
];

const volumeByHand = step('by hand', pairs(IDS, BY_HAND), (chain, [id, volume]) =>
  chain.change(id, { volume }),
);
const mixByHand = step('by hand', IDS, (chain, id) =>
  chain.change(id, { mixId: '32', mixName: 'Brunch' }),
);
const party = step('scene', [null], (chain) => {
  const count = chain.tab.toasts.length;
  chain.ask({ verb: 'apply' }, () => chain.bulk.applyScene(PARTY));
  chain.clock.advance();
  if (chain.tab.messages().slice(count).includes('Party: nothing to change'))
    for (const { foreignId } of PARTY.rooms)
      expect(
        chain.mixesTold(foreignId).findLast(({ mixId }) => mixId === LIFT.mixId),
        'set so, and not to repeat',
      ).toMatchObject({ loop: true });
});

it.each([
  ['volumes and mutes', [...stepsWith(LEVELS), volumeByHand]],
  ['mixes and scenes', [...stepsWith(MUSIC), mixByHand, party]],
])('claims only what happened to %s, through slow players, other people and reloads', (_, some) => {
  holdsForAll(
    fc.property(fc.array(fc.oneof(...some), { maxLength: 40, size: 'max' }), (steps) => {
      const chain = new Chain();
      for (const { run } of steps) {
        run(chain);
        chain.clock.advance();
        checkRecords(chain);
      }
      chain.tab.network.heal();
      chain.clock.advance(1_300_000);
      checkRecords(chain);
      expect(chain.runs.filter((run) => run.isSending || !isSettled(run))).toEqual([]);
    }),
    modelRuns(150),
  );
});
