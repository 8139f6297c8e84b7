import { describe, expect, it } from 'vitest';
import { allDay, chainRig, FOUR, ONE, THREE, TWO } from '../testing/chain';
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
});
