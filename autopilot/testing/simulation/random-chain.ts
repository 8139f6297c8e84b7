import type { Chance } from './chance';
import {
  MONDAY_S,
  type Act,
  type Hours,
  type Plan,
  type PlannedSound,
  type Range,
  type Scenario,
  type Sound,
  type Span,
  type TiedRun,
} from './scenario';

const GRID_S = 300;
const NINE_S = MONDAY_S + 9 * 3600;
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
/** Most are the run's own Monday and Tuesday. Last year's count only if they are yearly. */
const DATES = ['2027-01-04', '2027-01-04', '2026-01-04', '2026-01-04', '2027-01-05', '2026-01-05'];
const OTHER_ZONE = { name: 'Australia/Eucla', aheadS: -900 };
const GROUPS = ['North', 'Airports'];
const ROOM_NAMES = ['Patio', 'Bar'];
/** Some share no volume with others. */
const RANGES: Range[] = [
  [0, 70],
  [0, 70],
  [20, 40],
  [40, 60],
  [56, 100],
  [76, 88],
];

/** What a chain takes from the scenario that it grows out of. */
interface Makers {
  plan(name: string, kind: Plan['kind']): Plan;
  sound(): Sound;
  anyTime(): number;
}

/** Puts a scenario's rooms into stores, and runs those by groups, hours, room names and ranges. */
export function asChain(base: Scenario, { dice, oneIn, some }: Chance, make: Makers): Scenario {
  // The first store has two rooms, and is there from the start.
  const rooms = base.rooms.map((room, index) => ({
    ...room,
    store: Math.max(index - 1, 0),
    name: ROOM_NAMES[index] ?? dice.pick(ROOM_NAMES),
    ...(index > 0 && oneIn(index > 1 ? 3 : 8) && { isNew: true }),
  }));
  const stores = [...new Set(rooms.map(({ store }) => store))];
  const hasRanges = oneIn(2);
  const gridS = (least: number, most: number) => dice.between(least, most) * GRID_S;

  function someStores(): number[] {
    const first = dice.pick(stores);
    return stores.filter((store) => store === first || oneIn(3));
  }
  function openings(): Span[] {
    const [closeS, openS] = [gridS(2, 5), gridS(6, 8)];
    return dice.pick<Span[]>([
      [[NINE_S, gridS(3, 10)]],
      [[closeS, openS + gridS(0, 6)]],
      [[closeS, openS + gridS(0, 6)]],
      [
        [NINE_S, closeS],
        [openS, openS + gridS(1, 6)],
      ],
    ]);
  }
  function hours(isDefault = false): Hours {
    const days = oneIn(5) ? dice.pick([[1], EVERY_DAY.slice(1)]) : EVERY_DAY;
    const date = { date: dice.pick(DATES), yearly: oneIn(2), open: oneIn(2) ? [] : openings() };
    return {
      ...(!oneIn(isDefault ? 8 : 3) && { week: { days, open: openings() } }),
      ...(oneIn(2) && { dates: [date] }),
      ...(!isDefault && oneIn(6) && { zone: OTHER_ZONE }),
    };
  }
  function hoursEdit(atS: number, of = dice.pick(['everyone', ...GROUPS, dice.pick(stores)])): Act {
    return { atS, act: 'hours', of, hours: hours(of === 'everyone') };
  }

  const range = (count: number) => hasRanges && oneIn(count) && { range: dice.pick(RANGES) };
  const named = (count: number) =>
    oneIn(count) && {
      rooms: { [dice.pick(['Patio', 'PATIO', 'bar'])]: { ...make.sound(), ...range(4) } },
    };
  const richer = (sound: Sound): PlannedSound => ({ ...sound, ...range(4), ...named(4) });

  /** Only those whose day nobody could doubt. On a short day, some end before they start. */
  function tiedRun(): TiedRun {
    const [from, to] = dice.pick<[TiedRun['from'], TiedRun['to']]>([
      [['open', gridS(-1, 1)], gridS(5, 14)],
      [gridS(2, 8), ['close', gridS(-1, 2)]],
      [
        ['open', gridS(-1, 1)],
        ['close', gridS(-1, 1)],
      ],
      [
        ['close', gridS(-2, 0)],
        ['close', gridS(1, 3)],
      ],
    ]);
    return { from, to, sound: richer(make.sound()) };
  }
  function widened(plan: Plan): Plan {
    const [group, everyone] = [{ group: dice.pick(GROUPS) }, { everyone: true as const }];
    const cover =
      plan.name === 'Week' && !oneIn(4) ? everyone : dice.pick([{}, group, group, everyone]);
    const present = plan.rooms.filter((room) => !rooms[room]?.isNew);
    const wide = { ...plan, rooms: present.length ? present : [0], ...cover };
    if (plan.kind === 'one-time') return wide;
    wide.runs = plan.runs.map((run) => ({ ...run, sound: richer(run.sound) }));
    if (plan.kind === 'event') return wide;
    return {
      ...wide,
      by: dice.pick(['ann', ...base.people]),
      tied: some(0, 2, tiedRun),
      always: { ...range(2), ...named(3) },
      ...(!oneIn(3) && { whenClosed: richer(oneIn(3) ? make.sound() : { mute: true }) }),
    };
  }
  const saved = (atS: number, name: string, kind: Plan['kind']): Act => ({
    atS,
    act: 'save',
    plan: widened(make.plan(name, kind)),
    move: oneIn(2),
  });

  const first: Act[] = [
    ...GROUPS.map((name, atS): Act => ({ atS: atS + 1, act: 'group', name, stores: someStores() })),
    ...(oneIn(6) ? [] : [hoursEdit(3, 'everyone')]),
    ...some(0, 2, (index) => hoursEdit(4 + index)),
    ...base.acts.map((act) => (act.act === 'save' ? { ...act, plan: widened(act.plan) } : act)),
    ...some(0, 2, (index) => saved(20 + index, `Region ${index + 1}`, 'schedule')),
    ...(oneIn(3) ? [saved(30, 'Sale', 'event')] : []),
  ];
  const plans = first.flatMap((act) => (act.act === 'save' ? act.plan : []));

  function change(): Act[] {
    const [atS, laterS] = [make.anyTime(), dice.between(30, 1500)];
    const { name, kind } = dice.pick(plans);
    const onPlan = { name, by: dice.pick(base.people), move: oneIn(2) };
    const store = dice.pick(stores.slice(1));
    const leaving = rooms.flatMap((one, room) => (one.store === store ? room : []));
    const moved = (act: 'join' | 'leave', whenS: number) =>
      leaving.map((room): Act => ({ atS: whenS, act, room }));
    const group = dice.pick(GROUPS);
    return dice.pick<Act[]>([
      [hoursEdit(atS)],
      [hoursEdit(atS)],
      [{ atS, act: 'group', name: group, stores: someStores() }],
      [{ atS, act: 'group', name: group, stores: someStores() }],
      [{ atS, act: 'ungroup', name: group }],
      [oneIn(2) ? saved(atS, name, kind) : saved(atS, 'Region 3', 'schedule')],
      [
        { atS, act: 'pause', ...onPlan },
        { atS: atS + laterS, act: 'go-on', ...onPlan },
      ],
      [{ atS, act: 'take-over', ...onPlan, by: base.people.at(-1) ?? 'ann' }],
      [...moved('leave', atS), ...(oneIn(2) ? moved('join', atS + laterS) : [])],
    ]);
  }
  const turned = (): Act => ({
    atS: make.anyTime(),
    act: 'hand',
    room: dice.between(0, rooms.length - 1),
    kind: 'volume',
    value: dice.pick([8, 30, 50, 100]),
    isLogged: oneIn(3),
  });

  /** Chance alone seldom gives two groups a schedule each, and then a store in common. */
  function laterClash(): Act[] {
    const apart = GROUPS.flatMap((group, index): Act[] => {
      const plan = { ...widened(make.plan(group, 'schedule')), group, everyone: undefined };
      return [
        { atS: 7 + index, act: 'group', name: group, stores: index ? stores.slice(1) : [0] },
        { atS: 25 + index, act: 'save', plan, move: true },
      ];
    });
    return [...apart, { atS: make.anyTime(), act: 'group', name: dice.pick(GROUPS), stores }];
  }

  const acts = [
    ...first,
    ...rooms.flatMap(({ isNew }, room): Act[] =>
      isNew ? [{ atS: make.anyTime(), act: 'join', room }] : [],
    ),
    ...some(1, 4, change).flat(),
    ...(hasRanges ? some(1, 3, turned) : []),
  ];
  const faults = base.faults.filter(() => !oneIn(3));
  if (oneIn(5)) acts.push(...laterClash());
  acts.sort((a, b) => a.atS - b.atS);
  // Of two plans that are made in the same instant, neither is the older.
  for (const [index, act] of acts.entries())
    if (act.act === 'save') act.atS = Math.max(act.atS, (acts[index - 1]?.atS ?? 0) + 1);
  return { ...base, rooms, acts, faults };
}
