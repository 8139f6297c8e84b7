import type { Breach } from './oracle';
import type { Act, Plan, Scenario } from './scenario';
import { simulate } from './simulate';

const withoutEach = <T>(items: T[]): T[][] =>
  items.map((_, index) => items.filter((__, other) => other !== index));
const replaced = <T>(items: T[], index: number, item: T): T[] =>
  items.map((old, other) => (other === index ? item : old));

/** With one of its fields left out, and not the last. */
const withoutEachField = <T extends object>(whole: T): T[] =>
  withoutEach(Object.entries(whole)).flatMap((rest) =>
    rest.length ? (Object.fromEntries(rest) as T) : [],
  );

const fewerOrQuieter = <T extends { sound: object }>(runs: T[]): T[][] => [
  ...withoutEach(runs),
  ...runs.flatMap((run, at) =>
    withoutEachField(run.sound).map((sound) => replaced(runs, at, { ...run, sound })),
  ),
];

function smallerPlans(plan: Plan): Plan[] {
  const { tied = [], whenClosed, always } = plan;
  const extras = (['tied', 'whenClosed', 'always', 'group', 'everyone'] as const).filter(
    (field) => plan[field],
  );
  return [
    ...extras.map((field) => ({ ...plan, [field]: undefined })),
    ...fewerOrQuieter(plan.runs).map((runs) => ({ ...plan, runs })),
    ...fewerOrQuieter(tied).map((fewer) => ({ ...plan, tied: fewer })),
    ...withoutEachField(whenClosed ?? {}).map((less) => ({ ...plan, whenClosed: less })),
    ...withoutEachField(always ?? {}).map((less) => ({ ...plan, always: less })),
    ...withoutEach(plan.rooms).map((rooms) => ({ ...plan, rooms })),
  ].filter(({ kind, runs, rooms }) => rooms.length && (runs.length || kind === 'schedule'));
}

function smallerActs(act: Act): Act[] {
  if (act.act === 'save') return smallerPlans(act.plan).map((plan) => ({ ...act, plan }));
  if (act.act === 'hours') return withoutEachField(act.hours).map((hours) => ({ ...act, hours }));
  if (act.act === 'press')
    return (['phones', 'repeat'] as const).flatMap((field) =>
      act[field] ? { ...act, [field]: undefined } : [],
    );
  return act.act === 'group' ? withoutEach(act.stores).map((stores) => ({ ...act, stores })) : [];
}

function* smallerThan(scenario: Scenario): Generator<Scenario> {
  const { rooms, people, acts, faults } = scenario;
  for (const fewer of withoutEach(faults)) yield { ...scenario, faults: fewer };
  for (const fewer of withoutEach(acts)) yield { ...scenario, acts: fewer };
  if (people.length > 1) yield { ...scenario, people: people.slice(0, 1) };
  if (rooms.length > 1) yield { ...scenario, rooms: rooms.slice(0, -1) };
  for (const [index, room] of rooms.entries())
    for (const quirks of withoutEach(room.quirks))
      yield { ...scenario, rooms: replaced(rooms, index, { ...room, quirks }) };
  for (const [index, act] of acts.entries())
    for (const smaller of smallerActs(act))
      yield { ...scenario, acts: replaced(acts, index, smaller) };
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
