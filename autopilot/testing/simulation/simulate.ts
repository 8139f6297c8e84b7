import { Dice } from '../../../mock-api/media/dice';
import { openStorage } from '../../storage/storage';
import { Mishaps } from './mishaps';
import { Office } from './office';
import type { Breach } from './oracle';
import { People } from './people';
import { Records } from './records';
import { POLL_S, type Act, type Scenario } from './scenario';
import { isPassAct, passEndOf, Staff, timesOf } from './staff';
import { stageFor, type Stage } from './stage';
import { detailsText } from './world';

/** The oracle looks at least this often, and so at every boundary. */
const LOOK_EVERY_S = 30;
const LEAST_STEP_S = 0.01;
/** Time enough for the last way back to be overdue. */
const TAIL_S = 3 * POLL_S;

/** Time jumps from one thing that happens to the next. */
async function play({ rooms, acts, faults }: Scenario, stage: Stage): Promise<void> {
  const { world, host, oracle, passOracle } = stage;
  const [people, office, records] = [new People(stage), new Office(stage), new Records(stage)];
  const mishaps = new Mishaps(stage, people, office, records);
  const staff = new Staff(stage);
  async function perform(act: Act): Promise<void> {
    if (act.act === 'join' || act.act === 'leave') mishaps[act.act](act.room);
    else if (isPassAct(act)) await staff.play(act);
    else if ('room' in act) await people.play(act);
    // A restored database cannot know of an edit that was made after its backup.
    else if (!world.fault('restored')) await office.edit(act);
  }
  const script = [
    ...acts.flatMap((act) => timesOf(act).map((atS) => ({ atS, play: () => perform(act) }))),
    ...faults.flatMap((fault) => [
      { atS: fault.fromS, play: () => mishaps.begin(fault) },
      { atS: fault.toS, play: () => mishaps.end(fault) },
    ]),
  ].sort((a, b) => a.atS - b.atS);
  const runs = acts.flatMap((act) => (act.act === 'save' ? act.plan.runs : []));
  const endsS = [
    ...runs.map(({ toS }) => toS),
    ...script.map(({ atS }) => atS),
    ...acts.map(passEndOf),
  ];
  const endS = Math.max(0, ...endsS) + TAIL_S;

  rooms.forEach((room, index) => world.note(`${stage.rooms[index]?.title}: ${detailsText(room)}`));
  rooms.forEach(({ isNew }, index) => isNew && mishaps.leave(index));
  await host.start();
  for (const person of stage.people) await people.turnOn(person);
  while (world.nowS < endS) {
    oracle.followPlans();
    world.fireDue();
    while ((script[0]?.atS ?? Infinity) <= world.nowS) {
      await host.work();
      await script.shift()?.play();
      oracle.followPlans();
    }
    await host.work();
    await oracle.judge(host);
    passOracle.judge(host);
    const lookS = (Math.floor(world.nowS / LOOK_EVERY_S) + 1) * LOOK_EVERY_S;
    const dueS = Math.max(host.dueS, world.nowS + LEAST_STEP_S);
    world.nowS = Math.min(lookS, dueS, world.nextTimerS, script[0]?.atS ?? Infinity);
  }
  await records.judge(faults);
  for (const error of host.errors) oracle.breach('runs', error);
}

/** Plays a scenario's people and faults against Autopilot, and gives the promises that it broke. */
export async function simulate(
  scenario: Scenario,
): Promise<{ breaches: Breach[]; trace: string[] }> {
  const stage = stageFor(scenario, await openStorage({ folder: null }));
  // The adapters spread their retries by chance.
  const [random, dice] = [Math.random, new Dice(1)];
  Math.random = () => dice.fraction();
  try {
    await play(scenario, stage);
    return { breaches: stage.oracle.breaches, trace: stage.world.trace };
  } finally {
    Math.random = random;
    await stage.host.close();
  }
}
