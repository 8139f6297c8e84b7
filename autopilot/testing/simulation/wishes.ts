import type { PassRun } from './pass-book';
import {
  DAY_S,
  KINDS,
  MONDAY_S,
  type Edge,
  type Hours,
  type Kind,
  type Person,
  type Plan,
  type PlannedSound,
  type Range,
  type RoomSound,
  type Span,
  type Value,
} from './scenario';
import { closedSinceS, dayOf, openingsOn } from './store-hours';

export const WEEK_S = 7 * DAY_S;
/** What a schedule gives a room at all hours starts afresh each day at 04:00. */
const AFRESH_S = MONDAY_S + 4 * 3600;

/** What the plans ask of one setting. */
export interface Wish {
  /** Another one is a boundary. */
  cause: string;
  value: Value;
  by: Person;
  isOneTime: boolean;
  isByPass?: boolean;
}

/** A room, as plans see it. */
export interface Place {
  name: string;
  /** Its store's, its group's and everyone's. */
  hours: Hours[];
  /** Those that run there, oldest first, each with all the rooms that it covers. */
  plans: Plan[];
  /** Of the passes whose makers' links are on. */
  passRuns: PassRun[];
}

/** What a plan says of a room, and since when. */
type Part = RoomSound & { fromS: number };

/** The lowest wins. */
export const rankOf = ({ group, everyone }: Plan): number => (everyone ? 2 : group ? 1 : 0);

export const clamped = (volume: number, [min, max]: Range): number =>
  Math.min(Math.max(volume, min), max);

const namedIn = ({ rooms = {} }: PlannedSound, { name }: Place): RoomSound | undefined =>
  Object.entries(rooms).find(([one]) => one.toLowerCase() === name.toLowerCase())?.[1];

const soundIn = (sound: PlannedSound, place: Place) => ({ ...sound, ...namedIn(sound, place) });

/** A schedule's blocks in the week of this time. */
function blocksOf({ runs, tied = [] }: Plan, place: Place, wallS: number) {
  const weekly = runs.map(({ fromS, toS, sound }) => {
    const laterS = Math.floor((wallS - fromS) / WEEK_S) * WEEK_S;
    return { fromS: fromS + laterS, toS: toS + laterS, sound, isTied: false };
  });
  const monday = Math.round(dayOf(wallS) / 7) * 7;
  const openings = (tied.length && openingsOn(place.hours, monday)) || [];
  const [open, close] = [openings[0]?.[0], openings.at(-1)?.[1]];
  if (open === undefined || close === undefined) return weekly;
  const timeOf = (edge: Edge) =>
    typeof edge === 'number' ? edge + monday * DAY_S : { open, close }[edge[0]] + edge[1];
  return [
    ...weekly,
    ...tied.map(({ from, to, sound }) => ({
      fromS: timeOf(from),
      toS: timeOf(to),
      sound,
      isTied: true,
    })),
  ].filter(({ fromS, toS }) => fromS < toS);
}

/** Of two that set the same thing, the first wins. */
function partsOf(plan: Plan, place: Place, wallS: number): Part[] {
  const isOn = ({ fromS, toS }: { fromS: number; toS: number }) => fromS <= wallS && wallS < toS;
  if (plan.kind !== 'schedule')
    return plan.runs.filter(isOn).map(({ fromS, sound }) => ({ ...soundIn(sound, place), fromS }));

  const { always = {}, whenClosed } = plan;
  const { range, ...standing } = soundIn(always, place);
  const blocks = blocksOf(plan, place, wallS);
  // A block's word on all rooms gives way to the schedule's word on this one.
  const yielded = Object.fromEntries(Object.keys(standing).map((kind) => [kind, undefined]));
  const parts: Part[] = blocks
    .filter(isOn)
    .sort((a, b) => b.fromS - a.fromS)
    .map(({ fromS, sound }) => ({ ...sound, ...yielded, ...namedIn(sound, place), fromS }));
  if (whenClosed) {
    const heard = blocks
      .filter(({ isTied, sound }) => isTied && KINDS.some((kind) => kind in soundIn(sound, place)))
      .map(({ fromS, toS }): Span => [fromS, toS]);
    const fromS = closedSinceS(place.hours, heard, wallS);
    if (fromS !== null) parts.push({ ...soundIn(whenClosed, place), fromS });
  }
  const fromS = AFRESH_S + Math.floor((wallS - AFRESH_S) / DAY_S) * DAY_S;
  return [{ range, fromS }, ...parts, { ...standing, fromS }];
}

/** Every plan's counts, but for one that shares no volume with those of plans that reach further. */
function rangeIn(place: Place, partsIn: (plan: Plan) => RoomSound[]): Range | null {
  const ranges = [...place.plans]
    .sort((a, b) => b.rooms.length - a.rooms.length || rankOf(b) - rankOf(a))
    .flatMap((plan) => partsIn(plan).map(({ range }) => range));
  let held: Range | null = null;
  for (const range of ranges) {
    if (!range) continue;
    const both: Range = held ? [Math.max(held[0], range[0]), Math.min(held[1], range[1])] : range;
    if (both[0] <= both[1]) held = both;
  }
  return held;
}

/** A one-time change is a manager's own, so one that falls due ends a pass's mute or mix. */
function passRunsOn({ passRuns, plans }: Place, atS: number, wallS: number): PassRun[] {
  const changes = plans.flatMap(({ kind, runs }) => (kind === 'one-time' ? runs : []));
  const isOvertaken = (run: PassRun) =>
    changes.some(
      ({ fromS, sound }) => run.kind in sound && fromS <= wallS && fromS > run.fromS + wallS - atS,
    );
  return passRuns.filter((run) => run.fromS <= atS && atS < run.toS && !isOvertaken(run));
}

/** Passes beat events, and events schedules, setting by setting. Of the schedules, one has the whole room. */
export function askedOf(place: Place, atS: number) {
  const wallS = atS + (place.hours.find(({ zone }) => zone)?.zone?.aheadS ?? 0);
  const ranked = [...place.plans].sort((a, b) => rankOf(a) - rankOf(b));
  const winners = [
    ...ranked.filter(({ kind }) => kind !== 'schedule'),
    ...ranked.filter(({ kind }) => kind === 'schedule').slice(0, 1),
  ];
  const range = rangeIn(place, (plan) => partsOf(plan, place, wallS));
  const allHours = rangeIn(place, ({ always = {} }) => [soundIn(always, place)]);
  const wishes: Partial<Record<Kind, Wish>> = {};
  for (const { serial, kind, value, by, isKept = false } of passRunsOn(place, atS, wallS))
    wishes[kind] = { cause: `pass ${serial}`, value, by, isOneTime: isKept, isByPass: true };
  for (const plan of winners)
    for (const part of partsOf(plan, place, wallS))
      for (const kind of KINDS) {
        const given = part[kind];
        if (given === undefined) continue;
        const value = range && typeof given === 'number' ? clamped(given, range) : given;
        const cause = `${plan.name} ${part.fromS} ${value}`;
        wishes[kind] ??= { cause, value, by: plan.by, isOneTime: plan.kind === 'one-time' };
      }
  return { wishes, range, allHours };
}
