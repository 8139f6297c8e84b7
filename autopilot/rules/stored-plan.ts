import type { Plan } from '../../src/domain/schedules/plan';

export interface StoredPlan {
  plan: Plan;
  author: string;
  revision: number;
  savedAtMs: number;
  /** Its author's link is on. */
  isRunning: boolean;
}
