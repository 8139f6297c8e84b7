import type { User } from '../../src/domain/account/user';
import { stepsFor } from '../../src/domain/playback/volume';
import { isInstalled, isSteerable, type Player } from '../../src/domain/players/player';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { KINDS } from '../../src/domain/schedules/plan';
import type { Wanted } from '../../src/domain/schedules/planner';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { PLANNED_AT_ONCE } from '../app/agenda-of';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import type { Agenda } from '../rules/agenda';
import { reconcile, type Outcome } from '../rules/reconcile';
import {
  isHeld,
  isHeldByRange,
  returnOf,
  withoutReturn,
  type Target,
  type Unseen,
} from '../rules/setting-state';
import type { Report } from '../rules/situation';
import { mixIdFor } from '../rules/tries';
import type { Link } from '../storage/links';
import { settingKey, type SettingUpdate } from '../storage/setting-states';
import type { LinkView } from './link-view';
import type { MixCache } from './mix-cache';
import { roleIn } from './roles';
import { loadTasks, type Task } from './tasks';

const MIXES_AHEAD_MS = 2 * HOUR_MS;

export interface Decision extends Outcome {
  task: Task;
  /** Blocks that came and went while the link could not plan. */
  missed?: Target[];
  /** The link that a stand-in hands the setting back to. */
  holder?: string;
}

/** What a link that can reach the API decides by. */
export interface Sight {
  view: LinkView;
  user: User;
  mixes: MixCache;
  apiBackAtMs: number;
}

/** One look at a link's plans and setting states. Without a sight of the API it still plans. */
export class Round {
  private constructor(
    private readonly context: Context,
    private readonly link: Link,
    private readonly sight: Sight | undefined,
    readonly agenda: Agenda,
    readonly tasks: Task[],
    readonly nowMs: number,
    private readonly blind: ReadonlySet<string>,
  ) {}

  static async load(context: Context, link: Link, sight?: Sight): Promise<Round> {
    const { agenda, tasks, nowMs, blind } = await loadTasks(
      context,
      link,
      sight?.view.players ?? new Map(),
    );
    return new Round(context, link, sight, agenda, tasks, nowMs, blind);
  }

  /** The states that this link holds. */
  held(): Task[] {
    return this.tasks.filter(({ link }) => link === this.link.userId);
  }

  decideAll(): Promise<Decision[]> {
    const decided = new Map<Task | undefined, Decision>();
    const decide = (task: Task) => {
      const decision = this.decide(task, this.nowMs, true, decided.get(task.mute));
      if (decision) decided.set(task, decision);
      return decision ?? [];
    };
    return inChunks(this.tasks, (some) => some.flatMap(decide), KINDS.length * PLANNED_AT_ONCE);
  }

  /** For a setting whose decision has been recorded, just before it is acted on. */
  decideAgain(task: Task): Decision | null {
    return this.decide(task, this.context.clock.now(), false);
  }

  /** Saves what has changed, and gives the decisions that still stand. */
  async record(decisions: Decision[]): Promise<Decision[]> {
    const changeOf = (decision: Decision): [Task, SettingUpdate][] => {
      const { task, state, ended, endedReturn, missed = [], holder = this.link.userId } = decision;
      const link = isHeld(state) ? holder : '';
      const isSame = link === task.link && JSON.stringify(state) === JSON.stringify(task.state);
      if (isSame && !missed.length) return [];
      const { player, kind, version } = task;
      const past = [...missed, ended, endedReturn, state.aside].filter((one) => !!one);
      return [[task, { player, kind, version, link, state, past }]];
    };
    const changes = new Map(await inChunks(decisions, (some) => some.flatMap(changeOf)));
    const { storage, metrics } = this.context;
    const saved = await storage.settingStates.save([...changes.values()]);
    for (const [task, { state, link, past = [] }] of changes) {
      if (!saved.has(settingKey(task))) continue;
      const { target: last } = withoutReturn(task.state);
      const counted = last?.status === 'missed' ? last.seq : null;
      for (const target of [...past, state.target])
        if (target?.status === 'missed' && target.seq !== counted)
          metrics.count('steps_missed_total');
      Object.assign(task, { state, link, version: task.version + 1 });
    }
    return decisions.filter(({ task }) => !changes.has(task) || saved.has(settingKey(task)));
  }

  /** The players whose mixes are about to be needed, and have not been read. */
  unprepared(): Player[] {
    const startsSoon = (run: Occurrence) =>
      run.sound.mix !== undefined &&
      run.fromMs > this.nowMs &&
      run.fromMs - this.nowMs <= MIXES_AHEAD_MS &&
      this.agenda.authorOf(run) === this.link.userId;
    const known = new Map<Occurrence[], boolean>();
    const needsMixSoon = (runs: Occurrence[]) =>
      known.get(runs) ?? known.set(runs, runs.some(startsSoon)).get(runs);
    return this.tasks.flatMap(({ kind, report, runs }) =>
      kind === 'mix' &&
      report &&
      isSteerable(report) &&
      this.sight?.mixes.isUnread(report) &&
      needsMixSoon(runs)
        ? report
        : [],
    );
  }

  /** Null for a setting that is another link's. */
  private decide(task: Task, nowMs: number, isFirst: boolean, mute?: Decision): Decision | null {
    const { kind, room, state: stored } = task;
    const { link, agenda, blind } = this;
    const wanted = agenda.wanted(task.runs, kind, nowMs) ?? this.stillWanted(task, nowMs);
    const role = roleIn(task, {
      link,
      user: this.sight?.user,
      agenda,
      blind,
      wanted,
      range: kind === 'volume' ? agenda.range(task.runs, nowMs) : null,
      steps: this.stepsOf(task.report),
      holder: task.link || (mute ? '' : task.mute?.link) || '',
      nowMs,
    });
    if (!role) return null;

    const { passed, missed } = isFirst ? this.unplanned(task, wanted) : { passed: [], missed: [] };
    const outcome = reconcile(stored, {
      kind,
      nowMs,
      wanted,
      passed,
      report: this.reportOf(task, wanted),
      isWrongType: kind !== 'mix' && !isInstalled(parseInt(task.player)),
      isMissing: task.isMissing,
      ...role,
      mute: (mute ?? task.mute)?.state,
      pollMs: this.context.pollMs,
      apiBackAtMs: this.sight?.apiBackAtMs,
    });
    // One state of each player keeps its room, for the times when no list shows it.
    const isOutdated = stored.room ? stored.room.title !== room?.title : kind === 'volume';
    const keepsRoom = isHeld(outcome.state) || isOutdated;
    const state = keepsRoom ? { ...outcome.state, room } : outcome.state;
    const isHandedBack = role.isStandIn && wanted && !returnOf(state);
    return {
      ...outcome,
      task,
      missed,
      state,
      holder: isHandedBack ? agenda.authorOf(wanted) : undefined,
    };
  }

  /** A block does not end early because the list has lost its player. */
  private stillWanted(task: Task, nowMs: number): Wanted | null {
    const { player, kind, report, facts, link, state } = task;
    const { cause, target } = withoutReturn(state);
    if (report || link !== this.link.userId || cause === null || !target) return null;
    const { planId = '', name, value, keeps, dueAtMs: fromMs, untilMs = 0 } = target;
    if (facts && !isHeldByRange(state)) {
      const runs = this.agenda.occurrencesIfMissing(planId, player, facts);
      const wanted = this.agenda.wanted(runs, kind, nowMs);
      return wanted?.cause === cause ? wanted : null;
    }
    return nowMs < untilMs && this.agenda.authorOf({ planId }) === link
      ? { cause, planId, name, value, keeps, fromMs, untilMs }
      : null;
  }

  private stepsOf(player: Player | undefined) {
    return stepsFor(player?.model ?? '', this.context.config.volumeTables);
  }

  private reportOf(
    { report: player, kind, state, lastVolume }: Task,
    wanted: Wanted | null,
  ): Report | undefined {
    if (!player || !this.sight) return undefined;
    const { view, user, mixes } = this.sight;
    return {
      player,
      user,
      steps: this.stepsOf(player),
      isLate: view.usualCheckin.isLate(player),
      lastVolume,
      ...(kind === 'mix' &&
        wanted && { mixes: mixes.of(player, String(wanted.value), mixIdFor(state, wanted)) }),
    };
  }

  /** What this link's plans wanted while it was not planning. A time stands in for a line's place in the count. */
  private unplanned({ runs, kind, state }: Task, wanted: Wanted | null) {
    const isNew = ({ cause, planId }: Wanted) =>
      cause !== state.cause && this.agenda.authorOf({ planId }) === this.link.userId;
    const ended = this.agenda.ended(runs, kind).filter(isNew);
    // A process knows what it has sent. Its database may be a backup, which does not know what others have.
    const mayBeRestored = this.link.health.actedBy !== this.context.instanceId;
    const maybeSent = mayBeRestored ? [...ended, ...(wanted && isNew(wanted) ? [wanted] : [])] : [];
    return {
      passed: maybeSent.flatMap(({ name, value, keeps, untilMs }): Unseen[] =>
        keeps ? [] : [{ name, value, endedAtMs: Math.min(untilMs, this.nowMs) }],
      ),
      missed: ended.map(({ name, value, dueAtMs }): Target => ({
        seq: -Math.round(dueAtMs / MINUTE_MS),
        name,
        value,
        dueAtMs,
        isPutBack: false,
        status: 'missed',
        reason: 'was-down',
        tries: 0,
      })),
    };
  }
}
