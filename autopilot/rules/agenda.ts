import type { CommandKind } from '../../src/domain/playback/command';
import {
  boundaryAfter,
  endedBetween,
  occurrencesOf,
  wantedAt,
  type Occurrence,
  type Wanted,
} from '../../src/domain/schedules/planner';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { StoredPlan } from './stored-plan';

/** Far enough to see where a run of touching blocks ends, and the next of a weekly one. */
export const AHEAD_MS = 8 * DAY_MS;
const NONE: Occurrence[] = [];

/** Some plans, as the newest of them and the rest. All players that have just these share it. */
interface PlanSet {
  newest: StoredPlan;
  rest?: PlanSet;
  /** By zone. */
  runs?: Map<string, Occurrence[]>;
}

/** The occurrences of the plans of some players, worked out once for all that share plans and a zone. */
export class Agenda {
  private readonly plansOf = new Map<string, PlanSet>();
  /** By plan and zone. */
  private readonly runs = new Map<string, Occurrence[]>();
  private readonly answers = new Map<Occurrence[], Map<string, unknown>>();
  private readonly byId = new Map<string, StoredPlan>();

  constructor(
    readonly fromMs: number,
    private readonly nowMs: number,
  ) {}

  /** Oldest first, and before any question. */
  add(stored: StoredPlan): void {
    if (!stored.isRunning) return;
    this.byId.set(stored.plan.id, stored);
    const grown = new Map<PlanSet | undefined, PlanSet>();
    for (const player of stored.plan.players) {
      if (stored.missing.has(player)) continue;
      const rest = this.plansOf.get(player);
      let set = grown.get(rest);
      if (!set) grown.set(rest, (set = { newest: stored, rest }));
      this.plansOf.set(player, set);
    }
  }

  occurrences(player: string, zone: string): Occurrence[] {
    const plans = this.plansOf.get(player);
    if (!plans) return NONE;
    let runs = plans.runs?.get(zone);
    if (runs) return runs;
    runs = [];
    for (let set: PlanSet | undefined = plans; set; set = set.rest)
      runs.unshift(...this.runsOf(set.newest, zone));
    (plans.runs ??= new Map()).set(zone, runs);
    return runs;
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
      () => runs.filter(({ fromMs }) => fromMs > this.nowMs).sort((a, b) => a.fromMs - b.fromMs)[0],
    );
  }

  wanted(runs: Occurrence[], kind: CommandKind, askedMs: number): Wanted | null {
    // Up to the next boundary, the answer is the one for now.
    const sameUntilMs = this.remembered(runs, 'boundary', () => boundaryAfter(runs, this.nowMs));
    const atMs = askedMs >= this.nowMs && askedMs < sameUntilMs ? this.nowMs : askedMs;
    return this.remembered(runs, `${kind} ${atMs}`, () => {
      const wanted = wantedAt(runs, kind, atMs);
      const savedAtMs = Math.min(this.byId.get(wanted?.planId ?? '')?.savedAtMs ?? 0, atMs);
      return wanted && { ...wanted, fromMs: Math.max(wanted.fromMs, savedAtMs) };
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
  occurrencesIfMissing(planId: string, player: string, zone: string): Occurrence[] {
    const stored = this.byId.get(planId);
    return stored?.missing.has(player) ? this.runsOf(stored, zone) : NONE;
  }

  /** Of all the players that have been asked about. */
  nextBoundaryMs(): number {
    return [...this.runs.values()].reduce(
      (soonest, runs) => Math.min(soonest, boundaryAfter(runs, this.nowMs)),
      Infinity,
    );
  }

  private runsOf({ plan }: StoredPlan, zone: string): Occurrence[] {
    const key = `${plan.id} ${zone}`;
    const runs =
      this.runs.get(key) ?? occurrencesOf(plan, zone, this.fromMs, this.nowMs + AHEAD_MS);
    this.runs.set(key, runs);
    return runs;
  }

  private remembered<T>(runs: Occurrence[], question: string, answer: () => T): T {
    const answers = this.answers.get(runs) ?? new Map<string, unknown>();
    if (!answers.has(question)) this.answers.set(runs, answers.set(question, answer()));
    return answers.get(question) as T;
  }
}
