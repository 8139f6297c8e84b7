import fc from 'fast-check';
import type { BulkAction } from '../../domain/board/bulk-plan';
import { effectOf, type Command } from '../../domain/playback/command';
import { DAILY } from '../../domain/playback/mix';
import { isOnline, playerKey, type Player } from '../../domain/players/player';
import { heardOn } from '../../domain/votes/vote-subject';
import { Bulk } from '../../services/board/bulk';
import { BulkPlanner } from '../../services/board/bulk-planner';
import { MixSwitch } from '../../services/playback/mix-switch';
import { Skipping } from '../../services/playback/skipping';
import { Volume } from '../../services/playback/volume';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { QuickPlay } from '../../services/samples/quick-play';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import type { World } from './world';

interface Step {
  run(world: World): void;
  toString(): string;
}

const step = <T>(name: string, values: readonly T[], run: (world: World, value: T) => unknown) =>
  fc.constantFrom(...values).map((value): Step => ({
    run: (world) => void run(world, value),
    toString: () => `${name} ${JSON.stringify(value)}`,
  }));

/** Something done to the player on screen, which is noted as meant for that player. */
const onShown = <T>(
  name: string,
  values: readonly T[],
  run: (world: World, value: T, player: Player) => unknown,
) =>
  step(name, values, (world, value) => {
    const { player } = world.workspace.get(NowPlaying).state$.value;
    if (!player) return;
    const track = ['skip', 'vote'].includes(name) ? ` ${player.track?.code}` : '';
    world.intents.push(`${name} ${playerKey(player)}${track}`);
    run(world, value, player);
  });

const ONCE = [null];
const EACH_PLAYER = [0, 1, 2];
const CALLS = ['send', 'send', 'one', 'all', 'first', 'skip', 'vote', 'saveNote', 'inZone'];
const BULK_ACTIONS: BulkAction[] = [
  { kind: 'volume', percent: 80 },
  { kind: 'mute', muted: true },
  { kind: 'daily' },
];

const USER = [
  step('select', EACH_PLAYER, (world, index) => {
    const player = world.workspace.get(Fleet).state$.value.players?.filter(isOnline)[index];
    if (!player) return;
    world.chosen = playerKey(player);
    world.workspace.get(NowPlaying).select(player);
  }),
  onShown('volume', [5, 10, 20], ({ workspace }, to) => workspace.get(Volume).moveTo(to)),
  onShown('mute', ONCE, ({ workspace }) => workspace.get(Volume).toggleMute()),
  onShown('skip', ONCE, ({ workspace }) => workspace.get(Skipping).skip()),
  onShown('mix', [DAILY, { ...DAILY, mixId: '31' }], ({ workspace }, playback) => {
    workspace.get(MixSwitch).open();
    workspace.get(MixSwitch).play(playback);
  }),
  onShown('vote', ['love', 'leave'] as const, ({ workspace }, vote, player) => {
    if (player.track) workspace.get(Opinions).press(heardOn(player, player.track), vote);
  }),
  onShown('open comment', ONCE, ({ workspace }, _, player) => {
    if (player.track) workspace.get(Comments).open(heardOn(player, player.track));
  }),
  step('save comment', ONCE, ({ workspace, intents, mark }) => {
    const subject = workspace.get(Comments).subject$.value;
    if (!subject?.player) return;
    intents.push(`saveNote ${playerKey(subject.player)} ${subject.track.code}`);
    const saved$ = workspace.get(Comments).save(subject, { reasonId: null, comment: mark });
    saved$.subscribe({ error: () => {} });
  }),
  step('bulk', BULK_ACTIONS, ({ workspace, bulkIntents, mark }, action) => {
    const players = workspace.get(Fleet).state$.value.players?.slice(0, 2) ?? [];
    const changes = workspace
      .get(BulkPlanner)
      .preview(action, players)
      .filter((entry) => 'command' in entry);
    changes.forEach(({ command, player }) =>
      bulkIntents.add(`${command.kind} ${playerKey(player)}`),
    );
    workspace.get(Bulk).apply(
      mark,
      action,
      changes.map(({ player }) => player),
    );
  }),
  step('bulk', ['cancel', 'sendAgain', 'undo'] as const, ({ workspace }, verb) => {
    const bulk = workspace.get(Bulk);
    const id = bulk.run$.value?.id ?? '';
    if (verb === 'sendAgain') bulk.sendAgain(id, 'failed');
    else if (verb === 'undo') bulk.undo(id);
    else bulk.cancel();
  }),
  step('reload the list', ONCE, ({ workspace }) => workspace.get(Fleet).reload()),
  step('play a sample', ONCE, ({ workspace }) =>
    workspace.playlists.forEach((playlist) => workspace.get(QuickPlay).start(playlist)),
  ),
  step('sample', ['skip', 'previous', 'toggle'] as const, ({ workspace }, verb) =>
    workspace.player[verb](),
  ),
];

const SURROUNDINGS = [
  step('players obey', ONCE, (world) => {
    const { calls } = world.app.network;
    for (const { name, args } of calls.slice(world.obeyedCalls)) {
      const [player, command] = args as [Player, Command];
      if (name === 'send') world.change(player, effectOf(command));
      if (name === 'skip') world.change(player, { track: world.newTrack() });
    }
    world.obeyedCalls = calls.length;
  }),
  step('next track on', EACH_PLAYER, (world, index) =>
    world.change(world.player(index), { track: world.newTrack() }),
  ),
  step('plug or unplug', EACH_PLAYER, (world, index) => world.toggleOnline(index)),
  step(
    'slow',
    CALLS.flatMap((name) => [0, 1000, 5000, 14_000].map((ms) => [name, ms] as const)),
    ({ app }, [name, ms]) => app.network.delay(name, ms),
  ),
  step(
    'fail twice',
    CALLS.flatMap((name) =>
      (['server', 'timeout', 'rate-limited'] as const).map((kind) => [name, kind] as const),
    ),
    ({ app }, [name, kind]) => app.network.fail(name, kind, 2),
  ),
  step('heal', ONCE, ({ app }) => app.network.heal()),
  step('hide the tab', ONCE, ({ app }) => (app.page.visible = false)),
  step('sleep', [0, 60_000, 8 * 3_600_000], ({ app }, ms) => {
    app.clock.sleep(ms);
    app.page.resume();
  }),
  step('audio', ['playing', 'buffering', 'ended'] as const, ({ workspace }, status) =>
    workspace.audio.report({ status }),
  ),
];

const wait = step('wait', [0, 700, 700, 2000, 6000, 21_000, 61_000, 601_000], ({ app }, ms) =>
  app.clock.advance(ms),
);

export const anyStep = fc.oneof(
  { weight: 4, arbitrary: fc.oneof(...USER) },
  { weight: 4, arbitrary: fc.oneof(...SURROUNDINGS, ...SURROUNDINGS.slice(3, 5)) },
  { weight: 2, arbitrary: wait },
);
