import type { Chance } from './chance';
import {
  DAILY,
  type Act,
  type Fault,
  type Pass,
  type Person,
  type Press,
  type Range,
  type Scenario,
  type Use,
} from './scenario';

const [FIRST_S, LAST_S] = [320, 3000];
const ACTIONS: Pass['may'] = ['volume', 'mute', 'skip', 'mix'];
const RANGES: Range[] = [
  [20, 70],
  [40, 60],
  [0, 100],
];
const MINUTES = [1, 2, 5, 5, 10, 15];
const ROUTES = ['POST /passes', 'GET /passes', 'GET /schedules', 'DELETE /link', 'POST /resume'];

/** Gives a scenario passes, and presses them where its boundaries and faults are. */
export function withPasses(
  base: Scenario,
  { dice, oneIn, some }: Chance,
  boundaries: number[],
): Scenario {
  // Where he has no plan, Bob can lose a room or an option without changing what the plans want.
  const isBobFree = !base.acts.some(
    (act) => ('plan' in act ? act.plan.by : 'by' in act && act.by) === 'bob',
  );
  const people: Person[] = oneIn(2) ? ['ann', 'bob'] : base.people;
  const present = base.rooms.flatMap(({ isNew }, room) => (isNew ? [] : room));
  const busiest = dice.pick(present);
  const anyRoom = () => (oneIn(4) ? dice.between(0, base.rooms.length - 1) : busiest);
  const edges = [...boundaries, ...base.faults.flatMap(({ fromS, toS }) => [fromS, toS])];
  const anyTime = () =>
    oneIn(3)
      ? dice.between(FIRST_S, LAST_S)
      : Math.min(Math.max(dice.pick(edges) - dice.between(-30, 300), FIRST_S), LAST_S);

  const passes = some(people.length, 2, (index): Pass => ({
    name: ['Till', 'Evening shift'][index] ?? '',
    by: people[index] ?? 'ann',
    rooms: present.filter((room) => room === busiest || oneIn(2)),
    may: ACTIONS.filter((action, at) => at === index + 1 || !oneIn(action === 'mute' ? 8 : 4)),
    mixes: ['Jazz', 'Brunch', DAILY],
    ...(oneIn(2) && { range: dice.pick(RANGES) }),
    ...(oneIn(5) && { endS: anyTime() }),
  }));
  const anyName = () => dice.pick(passes).name;

  const mute = (): Press => ({ button: 'mute', minutes: dice.pick(MINUTES) });
  const mix = (): Press => ({
    button: 'mix',
    value: dice.pick(['Jazz', 'Jazz', 'Brunch', DAILY, 'Rock']),
    minutes: dice.pick([...MINUTES, 25]),
  });
  const volume = (): Press => ({ button: 'volume', value: dice.pick([0, 12, 28, 44, 56, 68, 96]) });
  const pressed = (
    atS: number,
    room: number,
    press: Press,
    more: Pick<Use, 'phones' | 'repeat' | 'isOldCard'> = {},
  ): Act => ({ atS, act: 'press', name: anyName(), room, ...press, ...more });
  const managed = (atS: number, act: 'revoke' | 'replace' | 'confirm', name = anyName()): Act => ({
    atS,
    act,
    name,
    by: dice.pick(people),
  });

  const faults: Fault[] = base.faults.filter(() => !oneIn(4));

  /** A mute or a mix, and what may befall it while it runs. */
  function story(): Act[] {
    const [atS, room, isMute] = [anyTime(), anyRoom(), !oneIn(3)];
    const start = isMute ? mute : mix;
    const soon = () => atS + (oneIn(3) ? dice.between(1, 9) : dice.between(10, 400));
    const byHand = (whenS: number, isOn: boolean): Act => ({
      atS: whenS,
      act: 'hand',
      room,
      ...(isMute ? { kind: 'mute', value: isOn } : { kind: 'mix', value: isOn ? 'Soul' : DAILY }),
      isLogged: !oneIn(4),
    });
    const next = () =>
      dice.pick<Act[]>([
        [pressed(soon(), room, { button: isMute ? 'unmute' : 'end-mix' })],
        [
          pressed(atS - 2, room, { button: 'look' }),
          pressed(atS + 3, room, { button: isMute ? 'unmute' : 'end-mix' }),
        ],
        [pressed(soon(), room, start())],
        [pressed(soon(), room, volume())],
        [byHand(soon(), oneIn(2))],
        [byHand(atS + 20, false), byHand(soon() + 20, true)],
        [byHand(atS - dice.between(1, 18), true)],
        [managed(soon(), dice.pick(['revoke', 'replace']))],
      ]);
    if (oneIn(3)) {
      const fromS = soon();
      const span = { fromS, toS: fromS + dice.between(60, 1800) };
      const ofBob: Fault[] = [
        { ...span, fault: 'bob-lacks-room', room },
        { ...span, fault: 'bob-lacks-option' },
      ];
      faults.push(
        dice.pick<Fault>([
          { ...span, fault: dice.pick(['turned-off', 'stopped-now', 'password-changed']) },
          { ...span, fault: dice.pick(['offline', 'unlisted', 'ignores']), room },
          { ...span, fault: 'killed', when: 'at-once' },
          { ...span, fault: 'api-down', how: 503 },
          ...(isBobFree && people.length > 1 ? [...ofBob, ...ofBob] : []),
        ]),
      );
    }
    return [pressed(atS, room, start()), ...some(0, 2, next).flat()];
  }

  function single(): Act {
    const press = dice.pick<Press>([
      volume(),
      volume(),
      volume(),
      mute(),
      { button: 'skip' },
      { button: 'look' },
      { button: 'route', endpoint: dice.pick(ROUTES) },
    ]);
    return pressed(anyTime(), anyRoom(), press, oneIn(8) ? { isOldCard: true } : {});
  }

  /** Open pages and impatient thumbs over a boundary, often under a rate limit. */
  function rush(): Act[] {
    const atS = Math.max(dice.pick(boundaries) - 40, FIRST_S);
    if (oneIn(2))
      faults.push({
        fault: 'rate-limit',
        perMinute: dice.pick([20, 60]),
        fromS: atS - 310,
        toS: atS + 400,
      });
    const press = dice.pick<Press>([
      { button: 'skip' },
      { button: 'skip' },
      volume(),
      mute(),
      mix(),
    ]);
    return [
      pressed(atS, busiest, { button: 'look' }, { repeat: [12, 6] }),
      pressed(atS + 1, busiest, press, { phones: 3, repeat: [10, 7] }),
    ];
  }

  const hasPlans = !oneIn(6);
  const acts = [
    ...base.acts.filter(({ act }) => hasPlans || act !== 'save'),
    ...passes.map((pass, index): Act => ({ atS: 40 + index, act: 'give', pass })),
    ...some(1, 3, story).flat(),
    ...some(1, 4, single),
    ...(oneIn(3) ? rush() : []),
    ...(oneIn(4) ? [managed(anyTime(), dice.pick(['revoke', 'replace']))] : []),
    ...faults.flatMap(({ fault, toS }) =>
      fault === 'restored' ? managed(toS + 60, 'confirm') : [],
    ),
  ];
  return {
    ...base,
    people,
    acts: acts.sort((a, b) => a.atS - b.atS),
    faults: faults.sort((a, b) => a.fromS - b.fromS),
  };
}
