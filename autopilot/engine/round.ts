import type { User } from '../../src/domain/account/user';
import type { Miss } from '../../src/domain/history/incidents';
import { isSteerable, playerKey, type Player } from '../../src/domain/players/player';
import { isOpen, NO_HOLD, type Step } from '../../src/domain/schedules/hold';
import { KINDS } from '../../src/domain/schedules/plan';
import { placeKeyOf, type Occurrence } from '../../src/domain/schedules/planner';
import { knowingMute, steer, type Steering } from '../../src/domain/schedules/steer';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { holdKey, type HoldChange, type StoredHold } from '../storage/holds';
import type { Link } from '../storage/links';
import { Agenda } from './agenda';
import type { LinkView } from './link-view';
import type { MixBook } from './mix-book';

const MOST_GAP_LOGGED_MS = 7 * DAY_MS;
const MIXES_AHEAD_MS = 2 * 3_600_000;

/** One setting of one player that a link may have to act on. */
export interface Task extends StoredHold {
  report: Player;
  runs: Occurrence[];
}

export interface Decision extends Steering {
  task: Task;
}

/** One look at a link's plans, holds and list. */
export class Round {
  private constructor(
    private readonly context: Context,
    private readonly link: Link,
    private readonly mixes: MixBook,
    readonly agenda: Agenda,
    readonly tasks: Task[],
    /** Every player that its plans name or that it holds, listed or not. */
    readonly players: string[],
    readonly nowMs: number,
  ) {}

  static async load(context: Context, link: Link, view: LinkView, mixes: MixBook): Promise<Round> {
    const { storage, clock } = context;
    const planned = (await storage.plans.by(link.userId)).flatMap(({ plan }) => plan.players);
    const players = [...new Set([...planned, ...(await storage.holds.playersHeldBy(link.userId))])];
    const reports = players.flatMap((player) => view.players.get(player) ?? []);
    const zones = await storage.zones.of(reports.map(placeKeyOf));
    const holds = new Map(
      (await storage.holds.of(players)).map((stored) => [holdKey(stored), stored]),
    );
    const plans = await storage.plans.over(players);

    const nowMs = clock.now();
    const agenda = new Agenda(
      plans,
      Math.min(Math.max(link.health.actedAtMs ?? nowMs, nowMs - MOST_GAP_LOGGED_MS), nowMs),
      nowMs,
    );
    const tasks = reports.flatMap((report) => {
      const player = playerKey(report);
      const runs = agenda.occurrences(player, zones.get(placeKeyOf(report)) ?? link.timeZone);
      return KINDS.map((kind): Task => ({
        player,
        kind,
        version: 0,
        link: '',
        hold: NO_HOLD,
        ...holds.get(holdKey({ player, kind })),
        report,
        runs,
      }));
    });
    return new Round(context, link, mixes, agenda, tasks, players, nowMs);
  }

  /** Null for a setting that is another link's, or nobody's. */
  decide(task: Task, user: User, nowMs: number): Decision | null {
    const wanted = this.agenda.wanted(task.runs, task.kind, nowMs);
    if ((wanted ? this.agenda.authorOf(wanted) : task.link) !== this.link.userId) return null;
    const mixes = this.mixes.of(task.report, String(wanted?.value));
    const { volumeTables: tables } = this.context.config;
    return {
      task,
      ...steer(task.hold, {
        kind: task.kind,
        player: task.report,
        wanted,
        user,
        tables,
        mixes,
        nowMs,
      }),
    };
  }

  decideAll(user: User): Decision[] {
    let mute: Decision | null = null;
    return this.tasks.flatMap((task) => {
      // A player's mute comes just before its volume.
      const volume =
        task.kind === 'volume' &&
        mute &&
        knowingMute(task.hold, mute.task.hold, mute.hold, task.report);
      const isRestored = volume && volume !== task.hold;
      const decision = this.decide(
        isRestored ? { ...task, hold: volume, link: this.link.userId } : task,
        user,
        this.nowMs,
      );
      mute = task.kind === 'mute' ? decision : null;
      return decision ? { ...decision, task } : [];
    });
  }

  /** Saves what has changed, and gives the decisions that still stand. */
  async record(decisions: Decision[], past = new Map<Task, Step[]>()): Promise<Decision[]> {
    const changes = new Map<Task, HoldChange>(
      [...past].map(([task, steps]) => [task, { ...task, past: steps }]),
    );
    for (const { task, hold, superseded } of decisions) {
      const link = hold.cause || isOpen(hold.step) ? this.link.userId : '';
      if (link === task.link && JSON.stringify(hold) === JSON.stringify(task.hold)) continue;
      changes.set(task, {
        ...task,
        hold,
        link,
        past: [...(past.get(task) ?? []), ...(superseded ? [superseded] : [])],
      });
    }
    const { storage, clock, metrics } = this.context;
    const saved = await storage.holds.save([...changes.values()]);
    const misses: Miss[] = [];
    for (const [task, { hold, link, past = [] }] of changes) {
      if (!saved.has(holdKey(task))) continue;
      const wasMissed = task.hold.step?.status === 'missed' ? task.hold.step.seq : null;
      for (const { status, seq, name, value, reason = '' } of [
        ...past,
        ...(hold.step ? [hold.step] : []),
      ])
        if (status === 'missed' && seq !== wasMissed)
          misses.push({ player: task.player, atMs: clock.now(), name, value, reason });
      Object.assign(task, { hold, link, version: task.version + 1 });
    }
    metrics.count('steps_missed_total', '', misses.length);
    await storage.alerts.addMisses(misses);
    return decisions.filter(({ task }) => !changes.has(task) || saved.has(holdKey(task)));
  }

  /** What came and went while the link could not act. Its time stands in for a place in the count. */
  slept(): Map<Task, Step[]> {
    const missed = this.tasks.map((task): [Task, Step[]] => [
      task,
      this.agenda
        .ended(task.runs, task.kind)
        .filter(
          (wanted) =>
            this.agenda.authorOf(wanted) === this.link.userId && wanted.cause !== task.hold.cause,
        )
        .map(({ name, value, dueAtMs }) => ({
          seq: -Math.round(dueAtMs / MINUTE_MS),
          name,
          value,
          dueAtMs,
          isPutBack: false,
          status: 'missed',
          reason: 'Autopilot was down, or could not reach the API',
        })),
    ]);
    return new Map(missed.filter(([, steps]) => steps.length));
  }

  /** The players whose mixes are about to be needed, and have not been read. */
  unprepared(): Player[] {
    const startsSoon = (run: Occurrence) =>
      run.sound.mix !== undefined &&
      run.fromMs > this.nowMs &&
      run.fromMs - this.nowMs <= MIXES_AHEAD_MS &&
      this.agenda.authorOf(run) === this.link.userId;
    return this.tasks
      .filter(
        ({ kind, report, runs }) =>
          kind === 'mix' &&
          isSteerable(report) &&
          this.mixes.isUnread(report) &&
          runs.some(startsSoon),
      )
      .map(({ report }) => report);
  }
}
