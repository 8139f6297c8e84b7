import type { CommandKind } from '../../src/domain/playback/command';
import { areRivals } from '../../src/domain/schedules/clashes';
import { usesHours } from '../../src/domain/schedules/hours-checks';
import {
  occurrencesOf,
  type Occurrence,
  type RoomFacts,
} from '../../src/domain/schedules/occurrences';
import { soundsOf, type Plan } from '../../src/domain/schedules/plan';
import {
  boundaryAfter,
  endedBetween,
  rangeAt,
  wantedAt,
  type HeldRange,
  type Wanted,
} from '../../src/domain/schedules/planner';
import { inPrecedence, winningSchedule } from '../../src/domain/schedules/room-runs';
import type { StoreHours } from '../../src/domain/schedules/store-hours';
import { nameKey } from '../../src/domain/shared/text';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { LONGEST_PASS_EVENT_MS, passIdIn } from './pass-event';
import type { StoredPlan } from './stored-plan';

/** Far enough to see where a run of touching blocks ends, and the next of a weekly one. */
export const AHEAD_MS = 8 * DAY_MS;
const NONE: Occurrence[] = [];

/** Which of a room's facts make a difference, beside its zone. */
interface Needs {
  hours: boolean;
  /** By `nameKey`. */
  rooms: string[];
}

export interface AgendaFacts extends RoomFacts {
  /** For a store with no zone of its own: each author's, so that all links agree on what runs when. */
  authorZones?: ReadonlyMap<string, string>;
}

/** Some plans, as the newest of them and the rest. All players that have just these share it. */
interface PlanSet extends Needs {
  newest: StoredPlan;
  rest?: PlanSet;
  /** By `keyOf`. */
  runs?: Map<string, Occurrence[]>;
}

/** A plan, and an older one of equal rank that beats it in these players. */
export interface LostClash {
  plan: Plan;
  winner: StoredPlan;
  players: string[];
}

/** Oldest first. */
function plansIn(set: PlanSet | undefined): Plan[] {
  const plans = [];
  for (; set; set = set.rest) plans.push(set.newest.plan);
  return plans.reverse();
}

/** The occurrences of the plans of some players, worked out once for all that share plans and facts. */
export class Agenda {
  private readonly plansOf = new Map<string, PlanSet>();
  /** By plan and `keyOf`. */
  private readonly runs = new Map<string, Occurrence[]>();
  private readonly answers = new Map<Occurrence[], Map<string, unknown>>();
  private readonly byId = new Map<string, StoredPlan & Needs>();
  private readonly hoursIds = new Map<StoreHours | undefined, number>();

  constructor(
    readonly fromMs: number,
    private readonly nowMs: number,
  ) {}

  /** Oldest first, and before any question. */
  add(stored: StoredPlan): void {
    const { plan, isRunning } = stored;
    if (!isRunning || plan.isPaused) return;
    const hours = usesHours(plan);
    const rooms = soundsOf(plan).flatMap((sound) => Object.keys(sound.rooms ?? {}).map(nameKey));
    this.byId.set(plan.id, { ...stored, hours, rooms });
    const grown = new Map<PlanSet | undefined, PlanSet>();
    for (const player of plan.players) {
      if (stored.missing.has(player)) continue;
      const rest = this.plansOf.get(player);
      let set = grown.get(rest);
      if (!set) {
        const all = [...new Set([...rooms, ...(rest?.rooms ?? [])])];
        grown.set(
          rest,
          (set = { newest: stored, rest, hours: hours || !!rest?.hours, rooms: all }),
        );
      }
      this.plansOf.set(player, set);
    }
  }

  occurrences(player: string, facts: AgendaFacts): Occurrence[] {
    const plans = this.plansOf.get(player);
    if (!plans) return NONE;
    const key = this.keyOf(plans, facts);
    const runs =
      plans.runs?.get(key) ?? inPrecedence(plansIn(plans), ({ id }) => this.runsOf(id, facts));
    (plans.runs ??= new Map()).set(key, runs);
    return runs;
  }

  /** Those that cover a player, oldest first. */
  plansFor(player: string): Plan[] {
    return plansIn(this.plansOf.get(player));
  }

  /** Where this author's plans would run, but for an older one of equal rank. */
  clashesLostBy(author: string): LostClash[] {
    const lost = new Map<string, LostClash>();
    const lostIn = new Map<PlanSet, LostClash[]>();
    const clashesIn = (plans: Plan[]) =>
      plans.flatMap((plan, index) => {
        if (this.authorOf({ planId: plan.id }) !== author) return [];
        const older = plan.kind === 'event' ? plans.slice(0, index) : [winningSchedule(plans)];
        const rival = older.find((other) => other && areRivals(plan, other));
        const winner = rival && this.byId.get(rival.id);
        if (!winner) return [];
        const key = `${plan.id} ${rival.id}`;
        return lost.get(key) ?? lost.set(key, { plan, winner, players: [] }).get(key) ?? [];
      });
    for (const [player, set] of this.plansOf) {
      if (!set.rest) continue;
      if (!lostIn.has(set)) lostIn.set(set, clashesIn(plansIn(set)));
      for (const clash of lostIn.get(set) ?? []) clash.players.push(player);
    }
    return [...lost.values()];
  }

  /** The players that somebody else's schedule has lost with its author's list, and which have no other. */
  leftWithoutSchedule(userId: string): string[] {
    const lost = [...this.byId.values()].flatMap(({ plan, author, missing }) =>
      plan.kind === 'schedule' && author !== userId && missing.size
        ? plan.players.filter((player) => missing.has(player))
        : [],
    );
    return [...new Set(lost)].filter((player) => !winningSchedule(this.plansFor(player)));
  }

  /** Of a player's newest plan. */
  latestAuthorOf(player: string): string | undefined {
    return this.plansOf.get(player)?.newest.author;
  }

  /** The first to start after now. */
  next(runs: Occurrence[]): Occurrence | undefined {
    return this.remembered(
      runs,
      'next',
      () =>
        runs
          .filter(({ fromMs, range }) => fromMs > this.nowMs && !range)
          .sort((a, b) => a.fromMs - b.fromMs)[0],
    );
  }

  wanted(runs: Occurrence[], kind: CommandKind, askedMs: number): Wanted | null {
    const atMs = this.sameAs(runs, askedMs);
    return this.remembered(runs, `${kind} ${atMs}`, () => {
      const wanted = wantedAt(runs, kind, atMs);
      return wanted && this.sinceSaved(wanted, atMs);
    });
  }

  range(runs: Occurrence[], askedMs: number): HeldRange | null {
    const atMs = this.sameAs(runs, askedMs);
    return this.remembered(runs, `range ${atMs}`, () => {
      const range = rangeAt(runs, atMs);
      if (!range) return null;
      const { minBy, maxBy } = range;
      return { ...range, minBy: this.sinceSaved(minBy, atMs), maxBy: this.sinceSaved(maxBy, atMs) };
    });
  }

  /** What came and went since the agenda's start, of the plans as they are now. */
  ended(runs: Occurrence[], kind: CommandKind) {
    return this.remembered(runs, kind, () =>
      endedBetween(runs, kind, this.fromMs, this.nowMs).filter(
        ({ planId, dueAtMs }) => dueAtMs >= (this.byId.get(planId)?.savedAtMs ?? Infinity),
      ),
    );
  }

  authorOf({ planId }: Pick<Wanted, 'planId'>): string | undefined {
    return this.byId.get(planId)?.author;
  }

  /** What one plan would ask of a player that its author's list has lost. */
  occurrencesIfMissing(planId: string, player: string, facts: AgendaFacts): Occurrence[] {
    const stored = this.byId.get(planId);
    return stored?.missing.has(player) ? this.runsOf(planId, facts) : NONE;
  }

  /** Of all the players that have been asked about. */
  nextBoundaryMs({ ofPasses = true } = {}): number {
    const all = [...this.runs.values()].filter((runs) => ofPasses || !passIdIn(runs[0]?.planId));
    return all.reduce(
      (soonest, runs) => Math.min(soonest, boundaryAfter(runs, this.nowMs)),
      Infinity,
    );
  }

  /** A plan that is saved in the middle of a run asks for nothing before then. */
  private sinceSaved<Run extends Wanted | Occurrence>(run: Run, atMs: number): Run {
    const savedAtMs = Math.min(this.byId.get(run.planId)?.savedAtMs ?? 0, atMs);
    return { ...run, fromMs: Math.max(run.fromMs, savedAtMs) };
  }

  /** Up to the next boundary, the answer is the one for now. */
  private sameAs(runs: Occurrence[], askedMs: number): number {
    const untilMs = this.remembered(runs, 'boundary', () => boundaryAfter(runs, this.nowMs));
    return askedMs >= this.nowMs && askedMs < untilMs ? this.nowMs : askedMs;
  }

  private keyOf(needs: Needs, facts: AgendaFacts): string {
    const { hours, room = '' } = facts;
    const timeZone = facts.authorZones ? '' : facts.timeZone;
    if (!needs.hours && !needs.rooms.length) return timeZone;
    if (!this.hoursIds.has(hours)) this.hoursIds.set(hours, this.hoursIds.size);
    const name = needs.rooms.includes(nameKey(room)) ? nameKey(room) : '';
    return `${timeZone} ${needs.hours ? this.hoursIds.get(hours) : ''} ${name}`;
  }

  private runsOf(planId: string, given: AgendaFacts): Occurrence[] {
    const stored = this.byId.get(planId);
    if (!stored) return NONE;
    const timeZone = given.authorZones?.get(stored.author) ?? given.timeZone;
    const facts = { ...given, timeZone, authorZones: undefined };
    const key = `${planId} ${this.keyOf(stored, facts)}`;
    const { plan } = stored;
    const fromMs = this.fromMs - (plan.kind === 'event' && plan.keeps ? LONGEST_PASS_EVENT_MS : 0);
    const runs = this.runs.get(key) ?? occurrencesOf(plan, facts, fromMs, this.nowMs + AHEAD_MS);
    this.runs.set(key, runs);
    return runs;
  }

  private remembered<T>(runs: Occurrence[], question: string, answer: () => T): T {
    const answers = this.answers.get(runs) ?? new Map<string, unknown>();
    if (!answers.has(question)) this.answers.set(runs, answers.set(question, answer()));
    return answers.get(question) as T;
  }
}
