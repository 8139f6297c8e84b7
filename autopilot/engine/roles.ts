import type { User } from '../../src/domain/account/user';
import { obstacleTo } from '../../src/domain/playback/command';
import type { VolumeSteps } from '../../src/domain/playback/volume';
import type { HeldRange, Wanted } from '../../src/domain/schedules/planner';
import type { Agenda } from '../rules/agenda';
import { isOutside, runBehind } from '../rules/outside-range';
import { isOpen, returnOf } from '../rules/setting-state';
import type { Situation } from '../rules/situation';
import type { Link } from '../storage/links';
import type { Task } from './tasks';

export type Role = Pick<Situation, 'isAdopting' | 'isStandIn' | 'range'>;

interface Facts {
  link: Link;
  /** Absent while the API cannot be reached. */
  user?: User;
  agenda: Agenda;
  /** Other links that are on, and have long been unable to read their lists. */
  blind: ReadonlySet<string>;
  wanted: Wanted | null;
  range: HeldRange | null;
  steps: VolumeSteps;
  /** Of the task or, for a volume, of its mute. Empty for a setting that no link holds. */
  holder: string;
  nowMs: number;
}

/** Whether a link decides for a setting, and in what part. Null where another link does. */
export function roleIn(task: Task, facts: Facts): Role | null {
  const { link, user, agenda, blind, wanted, range, steps, holder, nowMs } = facts;
  const { kind, report, state, runs } = task;
  const { userId } = link;
  const isAble = !!report && !!user && obstacleTo(kind, report, user) !== 'no-permission';
  const isOwn = task.link === userId;
  const owner = wanted ? agenda.authorOf(wanted) : holder;
  const isStuck = !isOwn && isOpen(state.target) && state.target.reason === 'no-permission';

  if (owner === userId) {
    const hasStandIn = !isOwn && returnOf(state) && !isStuck && !task.isAdoptable;
    return hasStandIn && !isAble ? null : { range };
  }
  if (isOwn && returnOf(state)) return { range, isStandIn: true };
  const mayHelp = isAble && link.status === 'on';
  if (!wanted && !isOwn && task.isAdoptable && mayHelp) return { range, isAdopting: true };

  // Any link may note the volume of a room that none holds. One outside the range is its sender's.
  const volume = report?.volume ?? undefined;
  if (!range || !isOutside(range, volume, steps)) return owner ? null : { range };
  const sender = task.link || agenda.authorOf(wanted ?? runBehind(range, volume));
  if (sender === userId && !wanted) return { range };
  const hasRangeHere = runs.some(
    (run) =>
      run.range && run.fromMs <= nowMs && nowMs < run.toMs && agenda.authorOf(run) === userId,
  );
  if (!mayHelp || !hasRangeHere || !(isStuck || blind.has(sender ?? ''))) return null;
  return wanted ? { range, isStandIn: true } : { range, isAdopting: true };
}
