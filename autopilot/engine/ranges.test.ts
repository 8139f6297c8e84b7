import { describe, expect, it } from 'vitest';
import { OPTION } from '../../mock-api/data/tables';
import { personas } from '../../mock-api/personas';
import { allDay, chainRig, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';
import { block } from '../testing/scheduled';

const upTo = (max, min = 0) => ({ volumeRange: { min, max } });

/** A chain whose rooms start at 40%, under head office's schedule. */
async function chain(headOffice) {
  const rig = await chainRig();
  for (const player of [ONE, TWO, THREE, FOUR]) rig.rowOf(player).volume = 40;
  await rig.lead.link();
  const save = (name, rest, user = rig.lead) => user.ok('POST /schedules', { name, ...rest });
  return {
    ...rig,
    save,
    plan: await save('Head office', { everyone: true, ...headOffice }),
    managerAccount: rig.world.accountByEmail(personas.noPlayers.email),
    async turn(time, volume, more = {}) {
      await rig.runUntil(time);
      await rig.change(ONE, { volume, ...more });
    },
    volumeAt: async (time) => (await rig.soundsAt(time, [ONE]))[0].volume,
    sent: () =>
      rig.commands().flatMap(({ id, volume }) => (ONE.endsWith(id) && volume ? +volume : [])),
    steps: async () =>
      (await rig.lead.ok('GET /steps')).steps
        .filter(({ player, kind }) => player === ONE && kind === 'volume')
        .reverse()
        .map(({ name, value, status }) => `${name} ${value} ${status}`),
    returns: async () =>
      (await rig.lead.ok('GET /changes')).changes.filter(({ isIntoRange }) => isIntoRange),
    offPlan: async () => (await rig.lead.ok('GET /off-plan')).rooms,
  };
}

describe('a schedule with only a range', () => {
  it('brings a room back at the next report, from either side, and logs each time', async () => {
    const { turn, volumeAt, steps, returns } = await chain(upTo(70, 30));
    await turn('Mon 00:12', 100);
    expect(await volumeAt('Mon 00:18')).toBe(68);
    await turn('Mon 00:22', 8);
    expect(await volumeAt('Mon 00:32')).toBe(32);
    expect(await steps()).toEqual(['Head office 68 confirmed', 'Head office 32 confirmed']);
    expect(await returns()).toMatchObject([
      { player: ONE, value: 32, by: 'Head office', source: 'autopilot' },
      { value: 68 },
    ]);
  });

  it('writes nothing while its rooms are inside, or within a step', async () => {
    const { turn, runUntil, storage, sent } = await chain(upTo(70));
    await turn('Mon 00:02', 72);
    await runUntil('Mon 00:11');
    const before = await storage.settingStates.of([ONE, TWO]);
    await runUntil('Mon 00:31');
    expect(await storage.settingStates.of([ONE, TWO])).toEqual(before);
    expect([sent(), before.filter(({ link }) => link)]).toEqual([[], []]);
  });

  it('holds in a store that joins later', async () => {
    const rig = await chainRig();
    rig.takeAway(FOUR);
    rig.rowOf(FOUR).volume = 100;
    await rig.lead.link();
    await rig.lead.ok('POST /schedules', { name: 'Cap', everyone: true, ...upTo(70) });
    await rig.runUntil('Mon 00:07');
    rig.handOver(FOUR, 'fleet');
    expect(await rig.soundsAt('Mon 00:12', [FOUR])).toMatchObject([{ volume: 68 }]);
  });

  it('retries a lost return as one, and calls the room loud after 10 minutes', async () => {
    const rig = await chain(upTo(70));
    await rig.turn('Mon 00:02', 100, { ignoresCommands: true });
    await rig.runUntil('Mon 00:14');
    expect(await rig.offPlan()).toEqual([]);
    await rig.restartAt('Mon 00:15');
    await rig.runUntil('Mon 00:18');
    expect(await rig.offPlan()).toMatchObject([
      { player: ONE, name: 'Head office', wanted: 68, now: 100, isMutedOrLoud: true },
    ]);
    expect(rig.mailsTo('fleet')).toMatchObject([
      { text: expect.stringContaining('outside the volume range of Head office since') },
    ]);
    await rig.change(ONE, { ignoresCommands: false });
    expect(await rig.volumeAt('Mon 00:35')).toBe(68);
    expect(rig.sent().length).toBeGreaterThan(2);
    expect([await rig.steps(), (await rig.returns()).length, await rig.offPlan()]).toEqual([
      ['Head office 68 confirmed'],
      1,
      [],
    ]);
  });

  it('leaves a mute alone', async () => {
    const { turn, soundsAt, change } = await chain(upTo(70, 30));
    await turn('Mon 00:02', 100, { muted: true });
    await change(TWO, { volume: 0, muted: true });
    expect(await soundsAt('Mon 00:11', [ONE, TWO])).toMatchObject([
      { volume: 68, muted: true },
      { volume: 0, muted: true },
    ]);
  });
});

it('beats a change through the portal, and leaves the room by hand until “Back to schedule”', async () => {
  const rig = await chain({ ...upTo(70), blocks: allDay({ volume: 48 }) });
  await rig.turn('Mon 00:07', 100);
  await rig.lead.ok('POST /changes', { changes: [{ player: ONE, kind: 'volume', value: 100 }] });
  expect([await rig.volumeAt('Mon 00:13'), await rig.volumeAt('Mon 00:30')]).toEqual([68, 68]);
  const { players } = await rig.lead.ok('GET /status');
  expect(players.find(({ player }) => player === ONE).settings).toMatchObject([
    { value: 48, isByHand: true },
  ]);
  await rig.lead.ok('POST /resume', { players: [ONE] });
  expect(await rig.volumeAt('Mon 00:32')).toBe(48);
  expect(await rig.steps()).toEqual(['Head office 48 confirmed', 'Head office 68 confirmed']);
});

it('ends a return in the log when its link is turned off', async () => {
  const rig = await chain(upTo(70));
  await rig.turn('Mon 00:02', 100, { ignoresCommands: true });
  await rig.runUntil('Mon 00:08');
  await rig.lead.ok('DELETE /link');
  expect(await rig.steps()).toEqual(['Head office 68 needless']);
});

it('sends a block and its way back inside the range, and the baseline at the range’s end', async () => {
  const rig = await chain({ blocks: [block('00:10', '00:40', upTo(71))] });
  await rig.change(ONE, { volume: 100 });
  const blocks = [block('00:05', '00:15', { volume: 90 }), block('00:15', '00:20', { volume: 20 })];
  await rig.save('Own', { players: [ONE], blocks });
  await rig.runUntil('Mon 00:50');
  expect([rig.sent(), await rig.returns()]).toEqual([[88, 68, 20, 68, 100], []]);
});

describe('a range that lasts a while', () => {
  const QUIET = { blocks: [block('00:10', '00:40', upTo(20))] };
  const edit = async (rig, changes) => {
    const { id, name, revision } = rig.plan;
    const body = { name, revision, everyone: true, ...changes };
    rig.plan = await rig.lead.ok(`PUT /schedules/${id}`, body);
  };

  it('gives a room its volume back each time, and writes nothing meanwhile', async () => {
    const rig = await chain({ whenClosed: upTo(20) });
    const week = [...openDaily('00:30', '00:40'), ...openDaily('01:30', '23:00')];
    await rig.lead.ok('PUT /hours', { everyone: true, week });
    expect([await rig.volumeAt('Mon 00:12'), await rig.volumeAt('Mon 00:35')]).toEqual([20, 40]);
    await rig.runUntil('Mon 01:00');
    const before = await rig.storage.settingStates.of([ONE]);
    await rig.runUntil('Mon 01:25');
    expect(await rig.storage.settingStates.of([ONE])).toEqual(before);
    await rig.runUntil('Mon 01:35');
    expect(rig.sent()).toEqual([20, 40, 20, 40]);
  });

  it.each([
    ['a volume by hand inside it stands', QUIET, 12, [20], 12],
    ['an attempt to leave it is not restored', QUIET, 100, [20, 20, 40], 40],
    [
      'nor where it had moved nothing',
      { blocks: [block('00:10', '00:40', upTo(60))] },
      100,
      [60],
      60,
    ],
  ])('%s', async (_, plan, byHand, sent, atLast) => {
    const rig = await chain(plan);
    await rig.turn('Mon 00:22', byHand);
    expect([await rig.volumeAt('Mon 00:55'), rig.sent()]).toEqual([atLast, sent]);
  });

  it('does not restore an attempt that a block or an edit has overtaken', async () => {
    const wide = block('00:10', '00:40', upTo(60));
    const rig = await chain({ blocks: [wide] });
    await rig.turn('Mon 00:16', 100);
    await rig.runUntil('Mon 00:18');
    await edit(rig, { blocks: [{ ...wide, ...upTo(20) }] });
    await rig.save('Own', { players: [ONE], blocks: [block('00:19', '00:30', { volume: 8 })] });
    expect(await rig.volumeAt('Mon 00:55')).toBe(40);
  });

  it('goes back to a volume that was set by hand in a block before it', async () => {
    const rig = await chain({ blocks: [block('00:20', '00:40', upTo(20))] });
    await rig.save('Own', { players: [ONE], blocks: [block('00:01', '00:30', { volume: 48 })] });
    await rig.turn('Mon 00:08', 80);
    expect([await rig.volumeAt('Mon 00:35'), await rig.volumeAt('Mon 00:45')]).toEqual([20, 80]);
  });

  it('goes back only as far as the next range allows, and on when that ends', async () => {
    const rig = await chain({ blocks: [...QUIET.blocks, block('00:40', '00:50', upTo(28))] });
    await rig.runUntil('Mon 00:55');
    expect(rig.sent()).toEqual([20, 28, 40]);
  });

  it.each([
    ['a pause', (rig) => edit(rig, { ...QUIET, isPaused: true })],
    ['a delete', ({ lead, plan }) => lead.ok(`DELETE /schedules/${plan.id}`)],
    ['turning off', ({ lead }) => lead.ok('DELETE /link')],
  ])('is undone after a narrowing edit and %s', async (_, end) => {
    const rig = await chain({ blocks: [block('00:10', '00:40', upTo(60))] });
    await rig.runUntil('Mon 00:12');
    await edit(rig, QUIET);
    expect(await rig.volumeAt('Mon 00:20')).toBe(20);
    await end(rig);
    expect(await rig.volumeAt('Mon 00:25')).toBe(40);
  });

  it('goes back to what a room had when it was saved, however old the baseline', async () => {
    const rig = await chain(upTo(100));
    await rig.runUntil('Mon 00:02');
    await rig.lead.ok(`DELETE /schedules/${rig.plan.id}`);
    await rig.turn('Mon 00:05', 60);
    await rig.runUntil('Mon 00:17');
    await rig.save('Quiet', { everyone: true, ...QUIET });
    expect([await rig.volumeAt('Mon 00:25'), await rig.volumeAt('Mon 00:45')]).toEqual([20, 60]);
  });

  it('retries its way back, and calls the room off plan', async () => {
    const rig = await chain(QUIET);
    await rig.turn('Mon 00:30', 20, { ignoresCommands: true });
    await rig.runUntil('Mon 00:55');
    expect(await rig.offPlan()).toMatchObject([{ player: ONE, wanted: 40, isPutBack: true }]);
    await rig.change(ONE, { ignoresCommands: false });
    expect(await rig.volumeAt('Mon 01:10')).toBe(40);
  });

  it('does not keep a colleague’s link from closing', async () => {
    const rig = await chain({ blocks: [block('00:10', '01:00', upTo(20))] });
    const manager = await rig.linkedColleague([ONE]);
    await rig.save('Own', { players: [ONE], blocks: allDay({ volume: 8 }) }, manager);
    await rig.runUntil('Mon 00:15');
    await manager.ok('DELETE /link');
    expect(await rig.volumeAt('Mon 00:45')).toBe(20);
    expect(await rig.storage.links.all()).toHaveLength(1);
    expect(await rig.volumeAt('Mon 01:05')).toBe(40);
  });

  it('is not one that holds at all hours, whose delete makes no room louder', async () => {
    const rig = await chain(upTo(20));
    await rig.runUntil('Mon 00:12');
    await rig.lead.ok(`DELETE /schedules/${rig.plan.id}`);
    expect([await rig.volumeAt('Mon 00:30'), rig.sent()]).toEqual([20, [20]]);
  });
});

describe('head office’s range over a manager’s plan', () => {
  async function managed(own, headOffice = upTo(70)) {
    const rig = await chain(headOffice);
    const manager = await rig.linkedColleague([ONE]);
    await rig.save('Own', { players: [ONE], ...own }, manager);
    await rig.runUntil('Mon 00:02');
    const loseOption = () => {
      const account = rig.managerAccount;
      account.optionIds = account.optionIds.filter((id) => id !== OPTION.volume);
    };
    return { ...rig, manager, loseOption };
  }
  const AT_48 = { blocks: allDay({ volume: 48 }) };

  it.each([
    ['a volume', AT_48, [48, 68]],
    ['a mute', { blocks: allDay({ muted: true }) }, [68]],
    ['an unmute', { blocks: allDay({ muted: false }) }, [68]],
    ['a wider range', upTo(90), [68]],
    ['a range above it', upTo(100, 80), [68]],
  ])('with %s is sent once, under its own name', async (_, own, volumes) => {
    const { turn, runUntil, sent, returns } = await managed(own);
    await turn('Mon 00:07', 100);
    await runUntil('Mon 00:20');
    expect([sent(), await returns()]).toMatchObject([volumes, [{ by: 'Head office' }]]);
  });

  it.each([
    ['after its block was sent', AT_48],
    ['before its block starts', { blocks: [block('00:20', '02:00', { volume: 48 })] }],
    ['and has a narrower range', upTo(60)],
  ])('holds when the manager loses the volume option %s', async (_, own) => {
    const rig = await managed(own);
    rig.loseOption();
    await rig.turn('Mon 00:22', 100);
    const inside = own.blocks ? 68 : 60;
    expect(await rig.volumeAt('Mon 00:33')).toBe(inside);
    await rig.turn('Mon 00:42', 96);
    expect([await rig.volumeAt('Mon 00:53'), (await rig.returns()).length]).toEqual([inside, 2]);
  });

  it('holds when the manager’s password is refused', async () => {
    const rig = await managed(AT_48);
    rig.managerAccount.password = 'another';
    await rig.restartAt('Mon 00:03');
    await rig.turn('Mon 00:12', 100);
    expect(await rig.volumeAt('Mon 00:18')).toBe(68);
  });

  it('holds when the manager’s link is on and cannot sign in', async () => {
    const rig = await managed(AT_48);
    const link = await rig.storage.links.of(String(rig.managerAccount.id));
    await rig.storage.links.put({ ...link, sealedPassword: 'unreadable' }, rig.now());
    await rig.restartAt('Mon 00:03');
    await rig.turn('Mon 00:20', 100);
    expect([await rig.volumeAt('Mon 00:26'), await rig.volumeAt('Mon 00:40')]).toEqual([68, 68]);
  });

  it('does not keep the manager’s link from closing', async () => {
    const rig = await managed(AT_48);
    await rig.turn('Mon 00:07', 100, { ignoresCommands: true });
    await rig.runUntil('Mon 00:13');
    await rig.manager.ok('DELETE /link');
    await rig.runUntil('Mon 00:15');
    expect(await rig.storage.links.all()).toHaveLength(1);
    await rig.change(ONE, { ignoresCommands: false });
    expect(await rig.volumeAt('Mon 00:25')).toBe(68);
  });
});
