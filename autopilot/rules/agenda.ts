import type { CommandKind } from '../../src/domain/playback/command';
import {
  boundariesAfter,
  endedBetween,
  occurrencesOf,
  wantedAt,
  type Occurrence,
  type Wanted,
} from '../../src/domain/schedules/planner';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { StoredPlan } from './stored-plan';

/** Far enough to see where a run of touching blocks ends, and the next of a weekly one. */
const AHEAD_MS = 8 * DAY_MS;

/** The occurrences of the plans of some players, worked out once for all that share plans and a zone. */
export class Agenda {
  private readonly plansOf = new Map<string, StoredPlan[]>();
  private readonly shared = new Map<string, Occurrence[]>();
  private readonly answers = new Map<Occurrence[], Map<string, unknown>>();
  private readonly byId: Map<string, StoredPlan>;

  constructor(
    plans: StoredPlan[],
    readonly fromMs: number,
    private readonly nowMs: number,
  ) {
    const running = plans.filter(({ isRunning }) => isRunning);
    this.byId = new Map(running.map((stored) => [stored.plan.id, stored]));
    for (const stored of running)
      for (const player of stored.plan.players.filter((one) => !stored.missing.has(one)))
        this.plansOf.set(player, [...(this.plansOf.get(player) ?? []), stored]);
  }

  occurrences(player: string, zone: string): Occurrence[] {
    const plans = this.plansOf.get(player) ?? [];
    const key = [zone, ...plans.map(({ plan }) => plan.id)].join();
    const known =
      this.shared.get(key) ??
      plans.flatMap(({ plan }) => occurrencesOf(plan, zone, this.fromMs, this.nowMs + AHEAD_MS));
    this.shared.set(key, known);
    return known;
  }

  wanted(runs: Occurrence[], kind: CommandKind, atMs: number): Wanted | null {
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

  /** The plan runs, and its author's list has lost this player. */
  lacks(planId: string, player: string): boolean {
    return this.byId.get(planId)?.missing.has(player) ?? false;
  }

  /** Of all the players that have been asked about. */
  nextBoundaryMs(): number {
    return [...this.shared.values()].reduce(
      (soonest, runs) => Math.min(soonest, boundariesAfter(runs, this.nowMs)[0] ?? Infinity),
      Infinity,
    );
  }

  private remembered<T>(runs: Occurrence[], question: string, answer: () => T): T {
    const answers = this.answers.get(runs) ?? new Map<string, unknown>();
    if (!answers.has(question)) this.answers.set(runs, answers.set(question, answer()));
    return answers.get(question) as T;
  }
}
