import { Lists } from './lists';
import { PassBook } from './pass-book';
import type { Room } from './room';
import { KINDS, type Hours, type Level, type Person, type Plan } from './scenario';
import { rankOf, type Place } from './wishes';

/** A plan as Autopilot should have it. */
export interface Entry extends Plan {
  createdMs: number;
  isPaused?: boolean;
  /** The stores that a plan for a group or everyone has given up. */
  except?: number[];
}

const kindsOf = ({ runs }: Plan) =>
  KINDS.filter((kind) =>
    runs.some(({ sound }) =>
      [sound, ...Object.values(sound.rooms ?? {})].some((one) => kind in one),
    ),
  );

function areRivals(a: Entry, b: Entry): boolean {
  if (a.name === b.name || a.isPaused || b.isPaused || rankOf(a) !== rankOf(b)) return false;
  if (a.kind === 'schedule' || b.kind === 'schedule') return a.kind === b.kind;
  return (
    a.runs.some((run) => b.runs.some(({ fromS, toS }) => fromS < run.toS && run.fromS < toS)) &&
    kindsOf(a).some((kind) => kindsOf(b).includes(kind))
  );
}

/** The oracle's own copy of the plans, groups and hours, kept from what people have asked for. */
export class Ledger {
  /** Oldest first. */
  plans: Entry[] = [];
  /** The stores of each, by its name. */
  readonly groups = new Map<string, number[]>();
  readonly hours = new Map<Level, Hours>();
  /** The people whose plans run. */
  readonly linked = new Set<Person>();
  /** The people who have set something for everyone. A store gets the default once one of them has it. */
  readonly leads = new Set<Person>();
  readonly lists = new Lists();
  readonly passes = new PassBook();

  constructor(private readonly rooms: Room[]) {}

  named(name: string): Entry | undefined {
    return this.plans.find((one) => one.name === name);
  }

  remove(name: string): void {
    this.plans = this.plans.filter((one) => one.name !== name);
  }

  storesOf(rooms: number[]): number[] {
    return [...new Set(rooms.flatMap((room) => this.rooms[room]?.store ?? []))];
  }

  /** Missing ones too. */
  roomsOf(plan: Entry): number[] {
    const { by, rooms, group, except = [] } = plan;
    if (!rankOf(plan)) return rooms;
    const isIn = (store: number) => !group || this.groups.get(group)?.includes(store);
    return this.rooms
      .filter(({ index, store }) => this.lists.hasHad(by, index) && isIn(store))
      .flatMap(({ index, store }) => (except.includes(store) ? [] : index));
  }

  placeOf({ index, store, name }: Room): Place {
    const { lists } = this;
    const isReached = this.rooms.some(
      (room) => room.store === store && [...this.leads].some((by) => lists.hasHad(by, room.index)),
    );
    const levels: Level[] = [
      store,
      // The smallest first and, since they are kept in the order of their making, then the oldest.
      ...[...this.groups]
        .sort(([, a], [, b]) => new Set(a).size - new Set(b).size)
        .flatMap(([group, stores]) => (stores.includes(store) ? group : [])),
      ...(isReached ? ['everyone'] : []),
    ];
    const plans = this.plans
      .filter(({ by, isPaused }) => this.linked.has(by) && !isPaused)
      .map((plan) => ({
        ...plan,
        rooms: this.roomsOf(plan).filter((room) => room === index || !lists.hasLost(plan.by, room)),
      }))
      .filter(({ rooms }) => rooms.includes(index));
    const passRuns = this.passes.runs.filter(
      ({ room, by }) => room === index && this.linked.has(by),
    );
    return { name, hours: levels.flatMap((level) => this.hours.get(level) ?? []), plans, passRuns };
  }

  /** The plans of equal rank that this one would clash with, in rooms that the person who saves it has. */
  rivalsOf(plan: Entry, saver: Person) {
    const own = this.lists.seenBy(saver);
    const wanted = this.roomsOf(plan).filter((room) => own.includes(room));
    return this.plans
      .filter((other) => areRivals(plan, other))
      .map((rival) => {
        const held = this.roomsOf(rival).filter((room) =>
          rival.by === saver
            ? this.lists.has(saver, room)
            : own.includes(room) && !this.lists.hasLost(rival.by, room),
        );
        const rooms = held.filter((room) => wanted.includes(room));
        const isRunning = this.linked.has(rival.by);
        return { rival, rooms, isRunning, isWhole: rooms.length === held.length };
      })
      .filter(({ rooms }) => rooms.length);
  }

  /** It takes its rooms from its rivals. One that runs is paused rather than left with none. */
  put(plan: Entry, saver: Person): void {
    for (const { rival, rooms, isRunning, isWhole } of this.rivalsOf(plan, saver)) {
      if (isRunning && isWhole) rival.isPaused = true;
      else if (!rankOf(rival)) rival.rooms = rival.rooms.filter((room) => !rooms.includes(room));
      else if (isRunning) rival.except = [...(rival.except ?? []), ...this.storesOf(rooms)];
    }
    this.plans = [...this.plans.filter(({ name }) => name !== plan.name), plan]
      .filter((one) => rankOf(one) || one.rooms.length)
      .sort((a, b) => a.createdMs - b.createdMs);
    if (plan.everyone && plan.kind === 'schedule') this.leads.add(plan.by);
  }
}
