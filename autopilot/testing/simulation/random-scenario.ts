import { chanceOf } from './chance';
import { asChain } from './random-chain';
import { withPasses } from './random-passes';
import {
  DAILY,
  KINDS,
  NO_LIST,
  type Act,
  type Fault,
  type Kind,
  type Person,
  type Plan,
  type Quirk,
  type Refusal,
  type Run,
  type Scenario,
  type Sound,
  type Value,
} from './scenario';

const PLANNED: Record<Kind, Value[]> = {
  mute: [true, true, true, false],
  volume: [18, 40, 60, 80],
  mix: ['Jazz', 'Jazz', 'Brunch', 'Brunch', 'Rock', DAILY],
};
const USUAL_VOLUMES = [30, 50, 70];
const BY_HAND: Record<Kind, Value[]> = {
  mute: [true, false],
  volume: [...USUAL_VOLUMES, 92, 40],
  mix: ['Soul', 'Soul', 'Jazz', DAILY],
};
const QUIRKS: Quirk[] = ['rounds', 'reports-late', 'queues-while-offline'];
const MUTE_QUIRKS: Quirk[] = ['shows-zero-when-muted', 'stays-at-zero', 'hides-mute'];
const REFUSALS: Refusal[] = [400, 404, 429, 500, 503, 'page', 'reset', 'silence'];
/** Autopilot gets one clear look at the rooms first. */
const FIRST_S = 300;

/** The same seed always gives the same scenario. An even one gives a chain, and every third has passes. */
export function randomScenario(seed: number): Scenario {
  const chance = chanceOf(seed);
  const { dice, oneIn, some } = chance;
  const isChain = seed % 2 === 0;

  const gridS = !isChain && oneIn(20) ? 1200 : 300;
  const lastS = 11 * gridS;
  const people: Person[] = oneIn(isChain ? 2 : 5) ? ['ann', 'bob'] : ['ann'];
  const mostRooms = isChain ? 4 : oneIn(2) ? 1 : 3;
  const rooms = some(isChain ? 3 : 1, mostRooms, () => ({
    volume: dice.pick(USUAL_VOLUMES),
    quirks: [...QUIRKS.filter(() => oneIn(4)), ...(oneIn(3) ? [dice.pick(MUTE_QUIRKS)] : [])],
  }));
  const anyRoom = () => dice.between(0, rooms.length - 1);

  function anySound(): Sound {
    const kinds = [dice.pick(KINDS), ...KINDS.filter(() => oneIn(4))];
    return Object.fromEntries(kinds.map((kind) => [kind, dice.pick(PLANNED[kind])]));
  }
  function runFrom(fromS: number): Run {
    const sound = anySound();
    return { fromS, toS: fromS + dice.between(1, 6) * gridS, sound };
  }
  function plan(name: string, kind: Plan['kind']): Plan {
    const runs = [runFrom(dice.between(2, kind === 'schedule' ? 3 : 8) * gridS)];
    for (let last = runs[0]; kind === 'schedule' && last && last.toS < lastS - gridS && !oneIn(3);)
      runs.push((last = runFrom(last.toS + dice.pick([0, 0, 1, 3]) * gridS)));
    const by = kind === 'schedule' ? 'ann' : dice.pick(people);
    const first = anyRoom();
    const covered = [...rooms.keys()].filter((room) => room === first || !oneIn(3));
    return { name, kind, by, rooms: covered, runs };
  }
  const plans = [
    plan('Week', 'schedule'),
    ...(oneIn(3) ? [plan('Party', 'event')] : []),
    ...(oneIn(8) ? [plan('Later', 'one-time')] : []),
  ];

  // Most trouble is at the boundaries, so half of everything happens around one.
  const runs = plans.flatMap((one) => one.runs);
  const boundaries = runs.flatMap(({ fromS, toS }) => [fromS, toS]);
  const anyTime = (beforeS: number, afterS: number) =>
    oneIn(2)
      ? dice.between(FIRST_S, lastS)
      : Math.max(dice.pick(boundaries) + dice.between(-beforeS, afterS), FIRST_S);

  const plannedKinds = runs.flatMap(({ sound }) => KINDS.filter((kind) => kind in sound));

  function hand(): Act {
    const kind = dice.pick([...KINDS, ...plannedKinds]);
    const [room, value] = [anyRoom(), dice.pick(BY_HAND[kind])];
    return { atS: anyTime(90, 400), act: 'hand', room, kind, value, isLogged: oneIn(2) };
  }
  function edit(): Act {
    const [atS, old] = [anyTime(90, 400), dice.pick(plans)];
    return dice.pick<Act>([
      { atS, act: 'save', plan: { ...plan(old.name, old.kind), by: old.by } },
      { atS, act: 'save', plan: { ...old, rooms: [anyRoom()] } },
      { atS, act: 'save', plan: plan('Extra', 'event') },
      { atS, act: 'delete', name: old.name },
      { atS, act: 'resume', room: anyRoom() },
    ]);
  }
  function fault(): Fault {
    const lengthS = oneIn(2) ? dice.between(20, 420) : dice.between(420, 7 * gridS);
    const fromS = anyTime(lengthS, 30);
    const all = { fromS, toS: fromS + lengthS };
    const one = { ...all, room: anyRoom() };
    const either = oneIn(2) ? one : all;
    const how = dice.pick(REFUSALS);
    const to: Sound = { mute: false, mix: dice.pick([NO_LIST, DAILY]) };
    return dice.pick<Fault>([
      { ...one, fault: 'offline' },
      { ...either, fault: 'offline' },
      { ...one, fault: 'restart', to: oneIn(2) ? to : { ...to, volume: 100 } },
      { ...either, fault: 'ignores' },
      { ...one, fault: 'slow', byS: dice.between(20, 240) },
      { ...one, fault: 'frozen-report' },
      { ...either, fault: 'unreadable', kind: dice.pick(KINDS) },
      { ...either, fault: 'unlisted' },
      { ...one, fault: dice.pick(['stale-twin', 'no-mixes']) },
      { ...all, fault: 'api-down', how },
      { ...either, fault: 'writes-refused', how },
      { ...either, fault: 'answers-lost', how: dice.pick([500, 'reset', 'silence']) },
      { ...all, fault: 'user-fails', how: oneIn(2) ? how : 'no-id' },
      { ...all, fault: dice.pick(['retry-after', 'retry-after', 'signed-out', 'sign-in-limit']) },
      { ...all, fault: 'rate-limit', perMinute: dice.pick([12, 20, 60]) },
      { ...all, fault: 'wrong-date', byS: dice.pick([1200, -1200, 10_800]) },
      { ...all, fault: 'wrong-clock', byS: dice.pick([1200, -1200, -86_400, 70 * 86_400]) },
      {
        ...all,
        fault: 'killed',
        when: dice.pick(['at-once', 'before-a-command', 'after-a-command']),
      },
      { ...all, fault: 'restored' },
      { ...all, fault: 'password-changed' },
      { ...all, fault: dice.pick(['turned-off', 'turned-off', 'stopped-now']) },
    ]);
  }

  /** Chance alone seldom fits a gap that a list shows, and two more polls, into one block. */
  function restartInBlock(): Fault[] {
    const fromS = (runs.find((run) => run.toS - run.fromS >= 1500)?.fromS ?? NaN) + 30;
    const to = { mute: false, volume: 100, mix: DAILY };
    return fromS ? [{ fault: 'restart', room: anyRoom(), fromS, toS: fromS + 620, to }] : [];
  }

  const scenario: Scenario = {
    rooms,
    people,
    acts: [
      ...plans.map((one, index): Act => ({ atS: 10 + index, act: 'save', plan: one })),
      ...some(0, 5, hand),
      ...some(0, 2, edit),
    ].sort((a, b) => a.atS - b.atS),
    faults: [...some(1, 4, fault), ...(oneIn(12) ? restartInBlock() : [])].sort(
      (a, b) => a.fromS - b.fromS,
    ),
  };
  const makers = { plan, sound: anySound, anyTime: () => anyTime(90, 400) };
  const whole = isChain ? asChain(scenario, chance, makers) : scenario;
  return seed % 3 === 0 ? withPasses(whole, chance, boundaries) : whole;
}
