import type { Plan } from '../../src/domain/schedules/plan';

export interface StoredPlan {
  plan: Plan;
  author: string;
  revision: number;
  savedAtMs: number;
  /** Its author's link is on. */
  isRunning: boolean;
  /** Infinity while it is running. */
  ranUntilMs: number;
  /** The players that its author's last list lacked, which it therefore does not cover. */
  missing: ReadonlySet<string>;
}
