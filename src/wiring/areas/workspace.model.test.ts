import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSettled } from '../../domain/board/bulk-run';
import { playerKey } from '../../domain/players/player';
import { heardOn } from '../../domain/votes/vote-subject';
import { Bulk } from '../../services/board/bulk';
import { Commands } from '../../services/playback/commands';
import { MixSwitch } from '../../services/playback/mix-switch';
import { Skipping } from '../../services/playback/skipping';
import { Volume } from '../../services/playback/volume';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import { anyStep } from '../../testing/model/steps';
import { World } from '../../testing/model/world';
import { holdsForAll, modelRuns } from '../../testing/properties';

const RUNS = 120;

function intentOf({ name, args: [target, detail] }) {
  if (name === 'send') return `${detail.kind} ${playerKey(target)}`;
  if (name === 'skip') return `skip ${playerKey(target)} ${detail}`;
  const isAboutTrack = name === 'vote' || name === 'saveNote';
  return isAboutTrack && `${name} ${playerKey(target.player)} ${target.track.code}`;
}

/** Returns the check to run after each step of one account's visit. */
function watch(world) {
  const { get, network, audio } = world.workspace;
  let checkedCalls = world.firstCall;
  const shown = [];
  get(NowPlaying).state$.subscribe(({ player }) => shown.push(player));

  return () => {
    for (const intent of network.calls.slice(checkedCalls).map(intentOf)) {
      if (!intent || world.bulkIntents.has(intent)) continue;
      expect(world.intents, 'each write is one that the user asked for').toContain(intent);
      world.intents.splice(world.intents.indexOf(intent), 1);
    }
    checkedCalls = network.calls.length;

    if (world.chosen && !world.beenOffline.has(world.chosen)) {
      expect(playerKey(shown.at(-1)), 'the chosen player stays selected').toBe(world.chosen);
    }
    while (shown.length > 1) {
      const [before, after] = [shown.shift(), shown[0]];
      if (!before || !after || playerKey(before) !== playerKey(after)) continue;
      if (+after.mixName < +before.mixName) expect.fail('a late reply undid a newer one');
    }
    if (audio.sounding().length > 1) expect.fail('two samples sound at once');
  };
}

function expectOnlyItsOwnData(world) {
  const { get, network, store, toasts, player } = world.workspace;
  // Each user's record of changes waits in storage for their return.
  const stored = [...store.items].filter(([name]) => !/\bchange(s|-open)\./.test(name));
  const everything = JSON.stringify([
    [NowPlaying, Fleet, Volume].map((service) => get(service).state$.value),
    [...get(Commands).pending$.value, ...get(Opinions).shown$.value, ...stored],
    [get(Bulk).runs$.value, get(MixSwitch).dialog$.value, get(Comments).subject$.value],
    [player.playback$.value, toasts, network.calls.slice(world.firstCall)],
  ]);
  expect(new Set(everything.match(/#\d+#/g)), 'accounts seen').toEqual(new Set([world.mark]));
}

function expectToComeToRest(world) {
  const { get, network, page, clock, server } = world.workspace;
  network.heal();
  page.resume();
  clock.advance(1_300_000);
  const run = get(Bulk).run$.value;
  expect({
    pending: get(Commands).pending$.value.size,
    skips: get(Skipping).phases$.value.size,
    isMixLoading: get(MixSwitch).dialog$.value?.step.name === 'LOADING',
    isBulkRunning: run !== null && (run.isSending || !isSettled(run)),
  }).toEqual({ pending: 0, skips: 0, isMixLoading: false, isBulkRunning: false });

  const { player } = get(NowPlaying).state$.value;
  if (!player) return expect(server.players.filter(({ lastCheckin }) => lastCheckin)).toEqual([]);
  const { volume, muted, track } = world.onServer(player);
  expect([get(Volume).state$.value, player.track]).toMatchObject([
    { percent: volume, muted },
    track,
  ]);
  expect(get(Opinions).of(heardOn(player, track)).vote, 'the vote shown').toBe(
    server.votes.get(track.code)?.vote ?? null,
  );
}

function leave(world, ending) {
  const { network, clock, audio } = world.workspace;
  if (ending === 'expiry') world.session.expire();
  else world.session.signOut().subscribe();
  clock.advance();
  expect([clock.timerCount, audio.sounding()], 'timers and sound left over').toEqual([0, []]);
  const calls = network.calls.length;
  world.app.page.resume();
  expect(network.calls.slice(calls), 'calls after the end').toEqual([]);
}

const visit = fc.record({
  steps: fc.array(anyStep, { maxLength: 80, size: 'max' }),
  rests: fc.boolean(),
  ending: fc.constantFrom('sign-out', 'expiry'),
});

it('keeps its promises through any run of commands, faults, waits and accounts', () => {
  holdsForAll(
    fc.property(fc.array(visit, { minLength: 1, maxLength: 3 }), (visits) => {
      const world = new World();
      visits.forEach(({ steps, rests, ending }, index) => {
        if (index) world.workspace = world.open();
        const check = watch(world);
        for (const step of steps) {
          step.run(world);
          check();
        }
        if (rests) expectToComeToRest(world);
        check();
        expectOnlyItsOwnData(world);
        leave(world, ending);
      });
    }),
    modelRuns(RUNS),
  );
});
