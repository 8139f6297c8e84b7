import type { Breach } from './oracle';
import type { Scenario } from './scenario';
import { simulate } from './simulate';

const withoutEach = <T>(items: T[]): T[][] =>
  items.map((_, index) => items.filter((__, other) => other !== index));
const replaced = <T>(items: T[], index: number, item: T): T[] =>
  items.map((old, other) => (other === index ? item : old));

function* smallerThan(scenario: Scenario): Generator<Scenario> {
  const { rooms, people, acts, faults } = scenario;
  for (const fewer of withoutEach(faults)) yield { ...scenario, faults: fewer };
  for (const fewer of withoutEach(acts)) yield { ...scenario, acts: fewer };
  if (people.length > 1) yield { ...scenario, people: people.slice(0, 1) };
  if (rooms.length > 1) yield { ...scenario, rooms: rooms.slice(0, -1) };
  for (const [index, room] of rooms.entries())
    for (const quirks of withoutEach(room.quirks))
      yield { ...scenario, rooms: replaced(rooms, index, { ...room, quirks }) };
  for (const [index, act] of acts.entries()) {
    if (act.act !== 'save') continue;
    const { plan } = act;
    const quieter = plan.runs.flatMap((run, at) =>
      withoutEach(Object.entries(run.sound))
        .filter((rest) => rest.length)
        .map((rest) => replaced(plan.runs, at, { ...run, sound: Object.fromEntries(rest) })),
    );
    const plans = [
      ...[...withoutEach(plan.runs), ...quieter].map((runs) => ({ ...plan, runs })),
      ...withoutEach(plan.rooms).map((fewer) => ({ ...plan, rooms: fewer })),
    ];
    for (const smaller of plans.filter((one) => one.runs.length && one.rooms.length))
      yield { ...scenario, acts: replaced(acts, index, { ...act, plan: smaller }) };
  }
}

/** Leaves out whatever the scenario does not need in order to break this promise. */
export async function shrink(whole: Scenario, promise: Breach['promise']): Promise<Scenario> {
  let [scenario, tried] = [whole, 0];
  for (let smaller; (smaller = [...smallerThan(scenario)][tried]);) {
    const { breaches } = await simulate(smaller);
    if (breaches.some((breach) => breach.promise === promise)) scenario = smaller;
    else tried++;
  }
  return scenario;
}
