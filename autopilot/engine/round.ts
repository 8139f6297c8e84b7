import type { User } from '../../src/domain/account/user';
import type { CommandKind } from '../../src/domain/playback/command';
import { isSteerable, playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf, type Occurrence } from '../../src/domain/schedules/planner';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Context } from '../context';
import { Agenda } from '../rules/agenda';
import type { Miss } from '../rules/incidents';
import { AT_REST, isOpen, type Step } from '../rules/setting-state';
import { steer, withVolumeBeforeMute, type Steering } from '../rules/steer';
import type { Link } from '../storage/links';
import { settingKey, type SettingUpdate, type StoredSetting } from '../storage/setting-states';
import type { LinkView } from './link-view';
import type { MixCache } from './mix-cache';

/** A player's steps go out in this order: an unmute can bring back an old volume, so it goes first. */
const SENDING_ORDER: CommandKind[] = ['mute', 'volume', 'mix'];
const MOST_GAP_LOGGED_MS = 7 * DAY_MS;
const MIXES_AHEAD_MS = 2 * 3_600_000;

/** One setting of one player that a link may have to act on. */
export interface Task extends StoredSetting {
  report: Player;
  runs: Occurrence[];
}

export interface Decision extends Steering {
  task: Task;
}

/** One look at a link's plans, setting states and list. */
export class Round {
  private constructor(
    private readonly context: Context,
    private readonly link: Link,
    private readonly mixes: MixCache,
    readonly agenda: Agenda,
    readonly tasks: Task[],
    /** Every player that its plans name or that it holds, listed or not. */
    readonly players: string[],
    readonly nowMs: number,
  ) {}

  static async load(context: Context, link: Link, view: LinkView, mixes: MixCache): Promise<Round> {
    const { storage, clock } = context;
    const planned = (await storage.plans.by(link.userId)).flatMap(({ plan }) => plan.players);
    const players = [
      ...new Set([...planned, ...(await storage.settingStates.playersHeldBy(link.userId))]),
    ];
    const reports = players.flatMap((player) => view.players.get(player) ?? []);
    const zones = await storage.zones.of(reports.map(placeKeyOf));
    const settingStates = new Map(
      (await storage.settingStates.of(players)).map((stored) => [settingKey(stored), stored]),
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
      return SENDING_ORDER.map((kind): Task => ({
        player,
        kind,
        version: 0,
        link: '',
        state: AT_REST,
        ...settingStates.get(settingKey({ player, kind })),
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
      ...steer(task.state, {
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
    // A volume is decided with its player's mute in hand, so the mutes come first.
    const mutes = new Map(
      this.tasks
        .filter(({ kind }) => kind === 'mute')
        .map((task) => [task.player, this.decide(task, user, this.nowMs)]),
    );
    return this.tasks.flatMap((task) => {
      const mute = mutes.get(task.player);
      if (task.kind === 'mute') return mute ?? [];
      const state =
        task.kind === 'volume' && mute
          ? withVolumeBeforeMute(task.state, mute.task.state, mute.state, task.report)
          : task.state;
      const decision = this.decide(
        state === task.state ? task : { ...task, state, link: this.link.userId },
        user,
        this.nowMs,
      );
      return decision ? { ...decision, task } : [];
    });
  }

  /** Saves what has changed, and gives the decisions that still stand. */
  async record(decisions: Decision[], past = new Map<Task, Step[]>()): Promise<Decision[]> {
    const changes = new Map<Task, SettingUpdate>(
      [...past].map(([task, steps]) => [task, { ...task, past: steps }]),
    );
    for (const { task, state, superseded } of decisions) {
      const link = state.cause || isOpen(state.step) ? this.link.userId : '';
      if (link === task.link && JSON.stringify(state) === JSON.stringify(task.state)) continue;
      changes.set(task, {
        ...task,
        state,
        link,
        past: [...(past.get(task) ?? []), ...(superseded ? [superseded] : [])],
      });
    }
    const { storage, clock, metrics } = this.context;
    const saved = await storage.settingStates.save([...changes.values()]);
    const misses: Miss[] = [];
    for (const [task, { state, link, past = [] }] of changes) {
      if (!saved.has(settingKey(task))) continue;
      const wasMissed = task.state.step?.status === 'missed' ? task.state.step.seq : null;
      for (const { status, seq, name, value, reason } of [
        ...past,
        ...(state.step ? [state.step] : []),
      ])
        if (status === 'missed' && seq !== wasMissed)
          misses.push({ player: task.player, atMs: clock.now(), name, value, reason });
      Object.assign(task, { state, link, version: task.version + 1 });
    }
    metrics.count('steps_missed_total', '', misses.length);
    await storage.alerts.addMisses(misses);
    return decisions.filter(({ task }) => !changes.has(task) || saved.has(settingKey(task)));
  }

  /** What came and went while the link could not act. Its time stands in for a place in the count. */
  missedWhileDown(): Map<Task, Step[]> {
    const missed = this.tasks.map((task): [Task, Step[]] => [
      task,
      this.agenda
        .ended(task.runs, task.kind)
        .filter(
          (wanted) =>
            this.agenda.authorOf(wanted) === this.link.userId && wanted.cause !== task.state.cause,
        )
        .map(({ name, value, dueAtMs }) => ({
          seq: -Math.round(dueAtMs / MINUTE_MS),
          name,
          value,
          dueAtMs,
          isPutBack: false,
          status: 'missed',
          reason: 'was-down',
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
