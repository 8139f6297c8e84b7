import type { Kind, Person, Plan, Run, Value } from './scenario';

export const WEEK_S = 7 * 86_400;

/** What the plans ask of one setting. */
export interface Wish {
  /** Another one is a boundary. */
  cause: string;
  value: Value;
  by: Person;
  isOneTime: boolean;
}

/** An event beats a schedule. Plans of one rank never overlap, since Autopilot refuses to save them. */
export function wishAt(plans: Plan[], room: number, kind: Kind, atS: number): Wish | null {
  let wish: Wish | null = null;
  for (const plan of plans) {
    const isWeekly = plan.kind === 'schedule';
    if (!plan.rooms.includes(room) || (isWeekly && wish)) continue;
    const weekOf = ({ fromS }: Run) => (isWeekly ? Math.floor((atS - fromS) / WEEK_S) : 0);
    for (const run of plan.runs) {
      const [value, inWeekS] = [run.sound[kind], atS - weekOf(run) * WEEK_S];
      if (value === undefined || inWeekS < run.fromS || inWeekS >= run.toS) continue;
      const cause = `${plan.name} ${weekOf(run)} ${run.fromS} ${value}`;
      wish = { cause, value, by: plan.by, isOneTime: plan.kind === 'one-time' };
    }
  }
  return wish;
}
